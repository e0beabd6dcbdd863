// What the packages of rude words lack, and what they hold that is harmless. Model-labelled.
import type { Language } from '../../../shared/words/alphabet.ts';
import { splitWords } from './word-packages.ts';

export interface RudeLabels {
  /** Rude in every inflection. */
  readonly stems: readonly string[];
  /** Catches the compounds and conjugations in the built-in list, written without accents. */
  readonly pattern?: RegExp;
  /** Never rude, whatever the packages, the inflections or the pattern make of them. */
  readonly innocent: readonly string[];
}

function anyOf(patterns: string): RegExp {
  return new RegExp(splitWords(patterns).join('|'));
}

const english: RudeLabels = {
  stems: splitWords(`
    abbo arsey assfuck asshat asslike asswipe badass ballbag ballsy batshit bawbag bazoom beaner bellend bimbo bint
    blackamoor blackface bonk boobie buckra buggerer bullshitter callgirl choad clusterfuck coonass cretin
    cretinous cripple crip cuck cuckold dogshit douche douchebag dumbass dumbfuck dykey erotica erotically eroticism
    eskimo fanny fatass feck fellate floozie floozy frig friggin gayboy gimp ginny gobshite godamn goddam
    goolie gooly goyish goyishe gyppo halfbreed halfcaste harlot hardass hardon hebe honkie
    hottentot hun hymie imbecile injun jackoff jerkoff jew jewboy jewie jewfish jissom jobbie kaffer kanaka kickass
    knobhead kufr kuffar kyke ladyboy lardass lech lecher lecherous lesbo leso lewd lez lezza lezzie lezzy mammie
    midget minge minger mongo mongol mongolism mongy moronic mulatta mulattress munter nancy nig nigra nignog nonce
    nudie nutsack octaroon octoroon ofay paedo paki pedo peckerhead pervert pervy phallic phallus piccanin pocho polack
    poncey ponce poncy poofy poove poovy poufter pouftah pooftah poonani popery popish punani quadroon quashee
    queerdom raunchy romish scrote scumbag sexpert sext shagger shegetz sheenie shicksa shiksah shikseh shkotzim shlong
    shmuck shvartze schmuck schvartze gimpy gonad labia pygmy welch welsh slag slattern sod smartass smartarse smutty spaz spazz sperg stripper striptease
    strumpet tard toerag tomming trollop twot wench wetback whoredom whorish wiseass woggish wop zipperhead`),
  pattern: anyOf(`
      fuck cunt shit nigg[aeo] ^negr[eio] ^wank whor(e|ing|ish) bitch ^slut[st] ^fagg ^bastard ^bollo[cx] ^bugger
      ^piss[aehioy] (arse|ass)hole porn[iosy] ^porn masturbat ^ejaculat ^fellat ^cunniling ^sodom[iy] orgas[mt] ^dildo
      ^dickhead ^cocksuck ^cockteas ^clitor ^vagin ^vulv ^pa?edophil ^pa?ederast ^incest ^nymphoman ^fornicat ^copulat
      ^prostitut ^molest ^goddam ^golliw ^gollyw ^poof ^twat ^crapp ^erotic ^squaws?$ ^squawm[ae]n ^gyps(y|ie)
      ^gips(y|ie) ^mongolo ^retardate ^spastic ^cretin ^cuckold ^coprophil ^necrophil ^zoophil ^scrot ^gangbang`),
  innocent: splitWords(`
    abuse addict addicts babe balls banging barf beanbag beanbags blacks bluegum bluegums boonies booty bull bung chug
    chugs chunky clansman clansmen clanswoman clanswomen cocky crack cracker cumquat cummer demon devil dipstick
    dirt domination dong dope drug drunk drunken dumb escort fairy fingering flamer flange foursome fruitcake gable
    gables geez geezer gob god gross guinea guineas gummer hardcore hobo hoes homicide homosexual
    interracial jeez jesus jig jigger jiggers jigs kimchis kink kumquat lactate licker liquor looser loser mafia mongrel
    muff muncher murder murderer narcotic niggle niggled niggles niggling nigglings nip nook nudger nuke nymph oral
    pansies pansy peck pegging penetration pistol pixie pixy pollock pollocks protestant pussycat queen radical
    radicals ribbed rigger scallywag scissoring screw screwing septic shaft shrimping skeet slaughter slave smack snatch
    sniggers snowballing sob softness sooty spade spades spit spitter squinty stringer stroking stupid suit swallow
    swallower taco tang teat terrorist throwaway tinker tinkers tinkle tool torture tramp trap triplex trots
    tuckahoe undressing welfare whacker whit whites whiz witless yank yanks gamin suck sucks sucker
    mishit mishits mishitting shittah shittahs shittim shittims shittimwood shittimwoods shitake shitakes shitzu
    sniggered sniggerer sniggerers sniggering sniggeringly snigger negroni negronis
    spice spiced spices spicing spike spiked spikes spiking japed japes japing hoed hoeing hose hosed hoses hosing hoer
    pooed pomes cumin assess assesses titer titers tithe butted butting cocked cocking pricked pricking scatted
    scatting cummings pored hunted hundred nigh tared tarred tarring pakora tiding
    abided abiding cunning cunnings jigged jigging pudding puddings tested testing testings tortured torturing butt butts
    bareback spreadeagled crappie crappies bustier bustiers limier limiest sheenier sheeniest`),
};

const french: RudeLabels = {
  stems: splitWords(`
    anal anus bamboula bandant bicot boche bougnoul bougnoule burne catin chinetoque chleuh coït conne crouille fiotte
    garce godemiché gogol gonzesse gouinasse grognasse lope lopette métèque mongolien mongolienne moricaud négresse
    négrillon négrillonne négro néné niakoué nibard nichon orgie pénis pétasse pine polaque poufiasse quéquette rital
    romanichel roubignole schleu sperme tafiole tantouse tantouze tarlouze téton travelo tringler vagin vulve youtre zob`),
  pattern: anyOf(`
    ^encul ^emmerd ^demerd ^merd[aeiyo] ^branl(e|a[is]) ^couill ^deconn(e(?!ct|x)|a[is]|ant|i?ons|iez) ^conna(rd|ss) ^conneri ^salop
    ^putai ^putass ^niqu ^piss[aeo] ^chi(e|ee|er|ez|ai|ant|ard|ass|eur|euse|ott|ure)(s|e|es|t|ent)?$ ^chier[aeio] ^bais(e|a)
    ^fout([aeru]|i|ons|$) ^masturb ^sodomi ^porno ^orgasm ^pedophil ^pederast ^partou[sz] ^enfoir ^clitori ^youpin
    ^(en)?gueul ^ejacul ^fellat ^forniq ^fornic ^copul ^prostitu ^eroti ^incest ^nymphoman ^entub ^batard ^cretin ^cocu
    ^viol(s|ee?s?|er|ez|ai[st]|aient|er[aeio].*|eu(r|se)s?)?$ ^suc(e|ee|es|ent|ez|ai[st]|eu(r|se)s?)$ ^pet(e|es|ee|ees|ent|ez|ai[st])$`),
  innocent: splitWords(`
    astiquer bourriquer boule bourré bourrée brêle choper crisse crissement crosse crosser culasse culbuter culer
    dilater décharger défoncer dégager déglinguer démonter désengorger emmancher emmanché enfiler enfler envoyer exploser
    faciale folle fourbir fourrer gerbe gerber gland glisser gosse gourdin gousse graine gros grouille latter limer melon
    mettre minou morue mouille moule mouron ordure panier peler piment pipe plume poche poil pomper porc pourrir pédale
    queue ramoner retard riflard rondelle sauter shampoing tanche taper trappe trique truie tâter éburné salopette
    salopettes pissenlit pissenlits baisemain baisemains cônes flûte`),
};

const spanish: RudeLabels = {
  stems: splitWords(`
    anal ano bollera bujarrón burdel cagona charnego chichi chumino cipote clítoris coito escroto fulana furcia gabacho
    gitanada golfa hijaputa hijoputa joto judiada machorra maricón marimacho mongolo mongólico moraco negrata orgía
    panchito pene picha pichula putón sarasa subnormal sudaca teta tortillera travelo vagina zorrón`),
  pattern: anyOf(`
    ^jod[aeio] ^cag[aou] ^ching[aou] ^foll[aeo] ^put(a|o|e[aor]|it|isim|on) ^mierd ^cabron ^maric[ao] ^gilip ^pendej ^cojon
    ^acojon ^descojon ^masturb ^sodomi ^porno ^orgasm ^pedofil ^pederast ^prostitu ^emput ^malparid ^encul ^bujarr
    ^coñ(a|as|azos?|ete)$ ^h?osti(a|on) ^caraj(o|ad) ^me(ar|o|a|as|an|e|en|ad[oa]s?|ando|aba[sn]?|aron|aste|on|ona|ones|onas)$
    ^viol(an|o|e[ns]?|ar.*|ad[oa].*|acion.*|ando|aste.*|ab.*|amos)$ ^guarr[aeio] ^cachond ^pajer[oa] ^pajiller ^puñet(a|er)(?!z)
    ^huev(on|ad) ^bolud ^pelotud ^conchud ^cojud ^cule(ar|r[oa]) ^eyacul ^fornic ^forniq ^felaci ^incest ^eroti ^ninfoman
    ^bastard[oa]s?$ ^cretin ^tarad[oa] ^pervertid ^cornud ^mamon(a|as|es|azos?)?$ ^pedorr ^zorr(it|er|e)a`),
  innocent: splitWords(`
    adufe alcornoque asesinato asno besugo bolas bollo boniato borraja borrico brizna brocha butifarra cabestro calabazo
    calamidad caliente cantimplora cebollino chancay chaqueta coger cogollo cogote cola colgados comadres comer concha
    coso cotorra cuates cuchara drogas forrar heroína hueco infierno leche leches lumbreras maciza mamey manchas martillo
    mendrugo mico nabo palo pardillo pargo pechugas pelotas percebe pico pisar pistola popa puchero repisas retazo
    sanguijuela seno senos tordo traga trío yegua follaje follajes folleto folletos folletín folletines anda colones paja pepa polvo vete`),
};

const german: RudeLabels = {
  stems: splitWords('arsch fick fickte gefickt hure kanake neger nutte scheiss schwuchtel spast wichs zigeuner'),
  innocent: [],
};

export const RUDE_LABELS: Readonly<Record<Language, RudeLabels>> = { english, french, spanish, german };
