// Model-written. A slash parts the forms that are both in use.

function rows(text: string): string[][][] {
  return text.split(',').map((row) =>
    row
      .trim()
      .split(' ')
      .map((forms) => forms.split('/')),
  );
}

function byStem(text: string): ReadonlyMap<string, readonly string[][]> {
  return new Map(rows(text).map(([stem = [], ...forms]) => [stem.join(), forms]));
}

/** The past tense, and then the past participle if it differs. */
export const IRREGULAR_VERBS = byStem(`
  abide abode/abided, arise arose arisen, awake awoke/awaked awoken/awaked, be was/were been, bear bore borne/born,
  beat beat beaten, begin began begun, bend bent, bereave bereaved/bereft, beseech besought/beseeched, bet bet/betted,
  bid bid/bade bid/bidden, bind bound, bite bit bitten, bleed bled, blend blended/blent, bless blessed/blest,
  blow blew blown, break broke broken, breed bred, bring brought, build built, burn burned/burnt, burst burst,
  buy bought, cast cast, catch caught, chide chided/chid chided/chidden, choose chose chosen,
  cleave cleaved/cleft/clove cleaved/cleft/cloven, cling clung, clothe clothed/clad, come came come, cost cost/costed,
  creep crept, cut cut, deal dealt, dig dug, dive dived/dove dived, do did done, draw drew drawn, dream dreamed/dreamt,
  drink drank drunk, drive drove driven, dwell dwelt/dwelled, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, flee fled, fling flung, fly flew/flied flown/flied, forsake forsook forsaken, freeze froze frozen,
  get got got/gotten, gild gilded/gilt, gird girded/girt, give gave given, go went gone, grind ground, grow grew grown,
  hang hung/hanged, have had, hear heard, heave heaved/hove, hew hewed hewn/hewed, hide hid/hided hidden/hided, hit hit, hold held,
  hurt hurt, keep kept, kneel knelt/kneeled, knit knitted/knit, know knew known, lade laded laden/laded, lay laid,
  lead led, lean leaned/leant, leap leaped/leapt, learn learned/learnt, leave left, lend lent, let let,
  lie lay/lied lain/lied, light lit/lighted, lose lost, make made, mean meant, meet met, mow mowed mown/mowed,
  pay paid/payed, plead pleaded/pled, prove proved proved/proven, put put, quit quit/quitted, read read, rend rent,
  rid rid/ridded, ride rode ridden, ring rang/ringed rung/ringed, rise rose risen, rive rived riven, run ran run,
  saw sawed sawn/sawed, say said, see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn/sewed,
  shake shook shaken, shave shaved shaved/shaven, shear sheared shorn/sheared, shed shed, shine shone/shined,
  shoe shod/shoed, shoot shot, show showed shown/showed, shrink shrank shrunk, shrive shrove/shrived shriven,
  shut shut, sing sang sung, sink sank sunk, sit sat, slay slew/slayed slain, sleep slept, slide slid, sling slung,
  slink slunk/slinked, slit slit/slitted, smell smelled/smelt, smite smote smitten, sneak sneaked/snuck,
  sow sowed sown/sowed, speak spoke spoken, speed sped/speeded, spell spelled/spelt, spend spent, spill spilled/spilt,
  spin spun, spit spat/spitted, split split, spoil spoiled/spoilt, spread spread, spring sprang sprung, stand stood,
  stave staved/stove, steal stole stolen, stick stuck, sting stung, stink stank stunk, strew strewed strewn/strewed,
  stride strode stridden, strike struck struck/stricken, string strung, strive strove/strived striven/strived,
  swear swore sworn, sweep swept, swell swelled swollen/swelled, swim swam swum, swing swung, take took taken,
  teach taught, tear tore/teared torn/teared, tell told, think thought, thrive thrived/throve thrived/thriven,
  throw threw thrown, thrust thrust, tread trod/treaded trodden/treaded, wake woke/waked woken/waked, wear wore worn,
  weave wove/weaved woven/weaved, wed wedded/wed, weep wept, wet wetted/wet, win won, wind wound/winded, wring wrung,
  write wrote written, beget begot/begat begotten`);

export const IRREGULAR_PRESENTS = byStem('be is/am/are, have has');

/** Besides any regular plural that the list holds. */
export const IRREGULAR_PLURALS = byStem(`
  alga algae, axis axes, bacterium bacteria, brother brethren, calf calves, cherub cherubim, child children,
  corpus corpora, criterion criteria, datum data, die dice, elf elves, foot feet, fungus fungi, genus genera,
  goose geese, half halves, hoof hooves, kibbutz kibbutzim, knife knives, leaf leaves, life lives, loaf loaves,
  louse lice, madame mesdames, man men, medium media, monsieur messieurs, mouse mice, ovum ova, ox oxen, penny pence,
  person people, self selves, seraph seraphim, sheaf sheaves, shelf shelves, stratum strata, thief thieves,
  tooth teeth, wife wives, wolf wolves, woman women, focus foci, locus loci, magus magi, cello celli,
  concerto concerti, graffito graffiti, libretto libretti, paparazzo paparazzi, solo soli, tempo tempi,
  virtuoso virtuosi, money monies, phenomenon phenomena, salesperson salespeople, spokesperson spokespeople, conman conmen, emoji emoji`);

/** The comparative and the superlative. */
export const IRREGULAR_DEGREES = byStem(`
  bad worse worst, far farther/further farthest/furthest, good better best, old older/elder oldest/eldest`);
