/** Short words that players learn for the game, and that WordNet lacks or knows only as abbreviations. Model-written. */
export const PLAYERS_WORDS = `
aal n. an Indian shrub whose root gives a red dye
abb n. yarn for weaving
ach,och int. a Scots cry of regret or impatience
aff adv. off (Scots)
aga n. a Turkish commander or chief
aha int. a cry of discovery
ahi n. a kind of tuna, in Hawaii
ait n. a small island in a river
ake v. an old spelling of “ache”
alt n. a high range of musical notes
alu n. a potato, in Indian cooking
ama n. a nurse or maid in East Asia, also spelt “amah”
ami n. a friend (from French)
amu n. a unit of atomic mass
ard n. a simple early plough
arf n. a dog’s bark
ary det. any (dialect)
auf n. an elf’s child (an old word)
ava adv. at all (Scots)
ave n. a greeting or a farewell; a prayer to Mary
awa adv. away (Scots)
ayu n. a small Japanese food fish
bac n. the baccalaureate, a French school examination
bah int. a cry of scorn
bal n. a balmoral, a kind of laced shoe
bel n. a unit of loudness, ten decibels
bes n. the second letter of the Hebrew alphabet
bez n. the second tine of a deer’s antler
bio n. a short biography
bok n. a South African antelope
bro n. a brother, or a close friend
bru n. a friend (South African)
bub n. a boy or a fellow, as a form of address
cee n. the letter C
cel n. a clear sheet on which a cartoon is drawn
cep n. a brown mushroom that is good to eat
cha n. tea
cig n. a cigarette
cis adj. having two groups of atoms on the same side of a molecule; also cisgender
cit n. a townsman (an old word)
cor int. a cry of surprise
coz,cuz n. a cousin
cru n. a French vineyard, or its grade of wine
dae v. do (Scots)
dan n. a grade of skill in judo or karate
dap v. fish by letting the bait bob on the water
dee n. the letter D
def adj. excellent (slang)
deg v. sprinkle with water (dialect)
del n. an operator in vector calculus, written as an upturned triangle
dev n. a Hindu god; also a software developer
dey n. a former ruler of Algiers
dib v. fish by letting the bait bob on the water
dif n. a difference (informal)
div n. an evil spirit in Persian tales
dob v. inform on someone (Australian)
dom n. a title of certain monks
doo n. a dove (Scots)
dor n. a dung beetle that drones as it flies
duh int. a sound that mocks something obvious
dui n. a plural of “duo”
dup v. open (an old word)
dux n. a leader; the top pupil in a Scottish school
dso,dzo,zho n. a Himalayan cross between a yak and a cow
eau n. a river or drainage channel (dialect)
eco n. ecology
ecu n. an old French coin
edh,eth n. the Old English letter ð
eek int. a squeal of fright
een n. eyes (Scots)
eme n. an uncle (an old word)
emo n. a style of rock music with emotional words
eng n. the phonetic letter ŋ, for the sound that ends “sing”
ere prep. before (an old word)
erf n. a plot of land (South African)
erk n. an aircraftman of the lowest rank (slang)
erm int. a sound made while thinking what to say
ers n. a kind of vetch
ess n. the letter S
evo n. an evening (Australian)
fae prep. from (Scots)
fah n. the fourth note of the sol-fa scale
feh n. a letter of the Hebrew alphabet
fer prep. for (dialect)
fet v. fetch (an old word)
feu n. a Scottish lease of land at a fixed rent
fid n. a tapered pin for opening the strands of a rope
fie,foh int. an old cry of disgust
fil n. a small coin of several Arab countries
fiz n. a hissing sound, also spelt “fizz”
fon n. a warm, dry mountain wind, also spelt “foehn”
fou adj. drunk (Scots)
foy n. a farewell feast or gift (Scots)
fra n. brother: the title of an Italian friar
fub v. cheat, or put off with an excuse
fud n. a rabbit’s tail (Scots); an old-fashioned person
gae v. go (Scots)
gan v. began (an old word); go (dialect)
ged n. a pike, the fish (Scots)
geo,gio n. a narrow inlet in the cliffs of Orkney or Shetland
ger n. a Mongolian round tent
gey adv. very (Scots)
ghi n. clarified butter, also spelt “ghee”
gid n. a brain disease of sheep
gie v. give (Scots)
gif n. a small computer picture, often a moving one
gju,gue n. a simple fiddle once played in Shetland
goa n. a Tibetan gazelle
gor int. a mild oath
gov,guv n. a governor or boss (informal)
gox n. oxygen as a gas
gul n. a pattern in oriental carpets
gur n. unrefined cane sugar, in India
hae v. have (Scots)
hah int. a cry of surprise or triumph
heh int. a sound of amusement
hic int. the sound of a hiccup
hmm,umm int. a sound of thought or doubt
hoi int. a shout for attention
hon n. honey, as a name for someone dear
hui n. a Māori gathering
hup int. a call to a horse, or to keep marchers in step
hyp n. low spirits (an old word)
ich n. a skin disease of fish
ick int. a cry of disgust
ide n. a freshwater fish of the carp family
iff conj. if and only if, in logic
ish n. a way out, or the end of a lease, in Scots law
ita n. a South American palm
iwi n. a Māori tribe
jai int. victory! (Indian)
jee v. move, or urge a horse on, also spelt “gee”
jeu n. a game (from French)
jin n. a spirit in Muslim belief, also spelt “jinn”
joe n. a fellow; also coffee (informal)
jol n. a party (South African)
jow v. ring or toll a bell (Scots)
jun n. a coin of North Korea
jus n. a thin gravy; also a legal right
kab n. an ancient Hebrew measure
kae n. a jackdaw (Scots)
kaf n. a letter of the Hebrew alphabet
kai n. food (New Zealand)
kay n. the letter K
ked n. a wingless fly that lives on sheep
kef,kif n. a dreamy, drowsy state
kep v. catch (Scots)
kex n. a dry, hollow plant stalk
kir n. white wine with blackcurrant liqueur
koa n. a Hawaiian acacia, or its wood
koi n. a brightly coloured Japanese carp
kop n. a hill (South African)
kue n. the letter Q
kye n. cattle (Scots)
kyu n. a beginner’s grade in judo or karate
lar n. a household god of ancient Rome
lex n. law
lib n. liberation (informal)
lin n. a waterfall, also spelt “linn”
lor int. a cry of surprise
lud n. lord, as said to a judge
lum n. a chimney (Scots)
lur n. a long, curved horn of the Bronze Age
luv n. love, as a form of address
maa v. bleat
mae adj. more (Scots)
mak v. make (Scots)
mam n. a mother (dialect)
med n. a medicine (informal)
meh int. a sound of indifference
mel n. honey
meu n. spignel, a scented mountain plant
mib,mig n. a playing marble
mim adj. prim and demure
mir n. a village commune in old Russia
mna n. an ancient Greek weight and sum of money
moc n. a moccasin
mog n. a cat (informal)
moi pron. me, said in jest (from French)
mon n. a man (Scots); also a Japanese family badge
mor n. a layer of acid humus in a forest
mun aux. must (dialect)
mut n. a mongrel, also spelt “mutt”
mux n. a device that sends several signals down one line
myc n. a gene that can make a cell cancerous
nae adv. no; not (Scots)
nah,naw int. no (informal)
neg n. a photographic negative
nef n. a table ornament in the shape of a ship
nek n. a mountain pass (South African)
nep n. catmint
nid n. a nest or brood of pheasants
noh n. a classical Japanese drama, played in masks
nom n. a name
noo adv. now (Scots)
nur n. a knot in wood
nye n. a brood of pheasants
oba n. a ruler in West Africa
obe n. a village division of ancient Sparta
obo n. a ship that carries oil or ore in bulk
oda n. a room in a harem
oho int. a cry of surprise or triumph
oik n. a rude, rough person (slang)
oke n. an old Turkish weight
ole int. a Spanish cry of approval
ono n. a large Hawaiian fish, the wahoo
oof n. money (slang); also a gasp, as when winded
oom n. an uncle (South African)
oor det. our (Scots)
oot adv. out (Scots)
ope v. open (in poetry)
ora n. mouths or openings: the plural of “os”
orc n. a goblin-like monster of fantasy; also a killer whale
ord n. a point or a beginning (an old word)
orf n. a skin disease of sheep
ort n. a scrap of food left over
ose n. a ridge of gravel left by a glacier
oud n. a Middle Eastern lute
owt pron. anything (dialect)
oxo,oxy adj. containing oxygen
oye n. a grandchild (Scots)
pac n. a soft shoe like a moccasin
pah,poh,pht int. a sound of disgust or annoyance
pam n. the jack of clubs, in some card games
pav n. a pavlova
pec n. a muscle of the chest
ped n. a natural crumb of soil; also a basket
peh n. a letter of the Hebrew alphabet
pho n. a Vietnamese noodle soup
pir n. a Sufi teacher
piu adv. more, in music
poa n. meadow grass
poo n. solid waste from the body (informal)
pow int. the sound of a blow or a bang
pst int. a quiet hiss for attention
puy n. a small volcanic hill in France
pye n. a book of church rules; jumbled type
qat n. a shrub whose leaves are chewed in Arabia and East Africa
qin n. a Chinese zither
rah int. hurrah
rai n. a style of Algerian popular music
ras n. a headland; also an Ethiopian prince
rav n. a rabbi
rax v. stretch or reach (Scots)
reb n. a Confederate soldier; also a Jewish title of respect
rec n. recreation, or a ground for it
ree v. sift (dialect)
reg n. a regulation; also a stony desert plain
rei n. an old Portuguese coin
rex n. a king; also a breed of cat or rabbit with short, curly fur
ria n. a long inlet formed by a drowned river valley
rif v. dismiss from a job (American)
rin v. run (Scots)
rok,ruc n. a giant bird of legend, also spelt “roc”
roo n. a kangaroo
sab n. a saboteur, especially of hunts
sae adv. so (Scots)
sai n. a capuchin monkey
sal n. salt; also an Indian timber tree
sau n. a former Vietnamese coin
sav n. a saveloy
saz n. a long-necked Turkish lute
seg n. a metal stud in the sole of a shoe
sei n. a kind of whale
sel n. self (Scots)
ser n. an old Indian weight
sez v. says (informal)
sha,shh int. be quiet!
sim n. a simulation, especially as a video game
ska n. a quick Jamaican style of music
sma adj. small (Scots)
soc n. the right to hold a local court, in old England
sov n. a sovereign, the gold coin
sox n. socks
soz int. sorry (slang)
sri n. an Indian title of respect
suk,suq n. an Arab market, also spelt “souk”
sur prep. on or above (from French)
sus n. suspicion (slang)
swy n. an Australian game of tossing two coins
syn adv. since (Scots)
tae prep. to (Scots)
taj n. a tall, pointed cap
tak v. take (Scots)
tao n. the way of nature, in Chinese thought
tav n. the last letter of the Hebrew alphabet
tay n. tea (Irish)
ted v. spread out cut grass to dry
tef n. an Ethiopian grain, also spelt “teff”
tel n. a mound built up of ancient ruins
tet n. the ninth letter of the Hebrew alphabet
tew v. work hard; bustle (dialect)
tex n. a unit for the fineness of yarn
tho conj. though
tig n. the chasing game also called tag
til n. the sesame plant
tix n. tickets (informal)
tui n. a New Zealand songbird with white tufts at its throat
twa det. two (Scots)
twp adj. daft (Welsh)
tye n. a ship’s rope for hoisting a yard; a trough for washing ore
tyg n. an old drinking cup with several handles
udo n. a Japanese plant whose shoots are eaten
uey n. a U-turn (Australian)
ufo n. an unidentified flying object
ule n. a Central American rubber tree
ulu n. an Inuit knife with a curved blade
umu n. a Polynesian earth oven
uni n. a university (informal)
upo prep. upon (Scots)
urb n. a built-up area
urd n. an Indian bean, the black gram
ure n. the aurochs, an extinct wild ox
urp v. vomit (informal)
uta n. a small American lizard
ute n. a pickup truck (Australian)
utu n. repayment or revenge, in Māori custom
uva n. a grape, or a berry like one
vae,voe n. a bay or inlet in Orkney or Shetland
vau,vav,vaw,waw n. the sixth letter of the Hebrew alphabet
vee n. the letter V
vid n. a video
vig n. a bookmaker’s charge (slang)
vin n. wine (from French)
vis n. force or power
vly n. low, marshy ground (South African)
vol n. a pair of wings, on a coat of arms
vug n. a small hollow in a rock, often lined with crystals
vum int. an old American cry of surprise
wab n. a web (Scots)
wae n. woe (Scots)
wai n. water (Māori)
wap v. strike or throw quickly
wat n. a Buddhist temple in Thailand or Cambodia
wem n. a blemish or scar (an old word)
wey n. an old measure of weight
wha pron. who (Scots)
wis v. know (an old word)
wud adj. mad (Scots)
wyn n. the Old English letter for the sound of W
yad n. a pointer used in reading the Torah
yag n. a man-made garnet used in lasers
yah,yeh,yep,yup int. yes (informal)
yar adj. quick and nimble, also spelt “yare”
yay int. a cheer of delight
yex v. hiccup (Scots)
yod n. the tenth letter of the Hebrew alphabet
yok n. a loud laugh
yom n. a day (from Hebrew)
yow int. a cry of pain or shock
yug n. an age of the world, in Hindu belief
yum int. a sound of enjoying food
zax,zex n. a tool for cutting roof slates
zea n. the silky threads of maize
zek n. a prisoner in a Soviet labour camp
zel n. a Turkish cymbal
zin n. zinfandel, a red wine
ziz,zzz n. a nap
zoa n. whole animals grown from single eggs: the plural of “zoon”
zuz n. an ancient Hebrew silver coin
qadi n. a Muslim judge
qaid n. a Muslim chief or local governor
qanat n. a sloping tunnel that carries water for crops
qwerty n. the usual layout of an English keyboard
sheqel n. the money of Israel, also spelt “shekel”
tranq n. a tranquilliser (informal)
`;
