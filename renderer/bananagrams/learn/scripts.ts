import type { Language } from '../../../shared/words/alphabet.ts';

/** The tiles of the lesson in one language. */
export interface Script {
  readonly language: Language;
  /** The learner's first five tiles, and the three that they draw for the dump. */
  readonly hand: string;
  readonly drawn: string;
  /** One way to lay them all, row by row. The last column is laid after the dump. */
  readonly answer: readonly string[];
  /** The tutor's words, across and down from the same first letter. */
  readonly tutor: readonly [across: string, down: string];
  /** Every word of the built-in list that the learner's tiles can make. A test checks that none is missing. */
  readonly words: string;
}

export const ENGLISH_SCRIPT: Script = {
  language: 'english',
  hand: 'TOCWA',
  drawn: 'ESE',
  answer: ['CATS', 'O..E', 'W..E'],
  tutor: ['BANANA', 'BUNCH'],
  words: `ACE ACES ACETOSE ACT ACTS AE AESC AS ASCOT AT ATE ATES ATOC ATOCS ATS AW AWE AWEE AWES AWETO AWETOS CAESE CASE CAST
  CASTE CAT CATE CATES CATS CAW CAWS CEAS CEASE CEE CEES CESTA CETE CETES COAST COAT COATE COATEE COATEES COATES COATS
  COS COSE COSET COST COSTA COSTAE COSTE COT COTE COTES COTS COW COWS EA EAS EASE EAST EAT EATS ECO ECOS EE ES ESCOT
  EST ESTOC ET ETA ETAS EW EWE EWES EWEST EWT EWTS OAST OAT OATS OCA OCAS OCTA OCTAS OE OES OS OSE OW OWE OWES OWSE
  OWT OWTS SAC SAE SAT SATE SAW SCAT SCAW SCEAT SCOT SCOW SEA SEAT SEC SECO SECT SEE SET SETA SETAE SEW SO SOC SOCA
  SOT SOW SOWCE ST STAW STEW STOA STOAE STOW SWAT SWEAT SWEE SWEET SWOT TA TACE TACES TACO TACOS TAE TAES TAO TAOS TAS
  TAW TAWS TAWSE TE TEA TEAS TEASE TEC TECS TEE TEES TES TEW TEWS TO TOC TOCS TOE TOEA TOEAS TOES TOSA TOSE TOW TOWS
  TOWSE TWA TWAE TWAES TWAS TWEE TWO TWOS WAE WAES WAS WASE WAST WASTE WAT WATE WATS WE WEE WEES WEEST WEET WEETS WEST
  WET WETA WETAS WETS WO WOE WOES WOS WOST WOT WOTS`,
};

/** By the language of the page. Any other has the English one. */
export const SCRIPTS: Readonly<Record<string, Script>> = {
  en: ENGLISH_SCRIPT,
  fr: {
    language: 'french',
    hand: 'LABLO',
    drawn: 'CSA',
    answer: ['BOLS', 'A..A', 'L..C'],
    tutor: ['BANANE', 'BRAVO'],
    words: `ALLA ALLAS ALLO AS BAC BACLA BACLAS BACS BAL BALLA BALLAS BALS BALSA BAS BASA BASAL BLASA BLOC BLOCS BOA
    BOAS BOCAL BOL BOLS CA CAB CABAS CABLA CABLAS CABS CAL CALA CALAO CALAOS CALAS CALO CALOS CALS CAS CASA
    CLOS COL COLA COLLA COLLAS COLS LA LAC LACA LACAS LACS LAS LOB LOBA LOBAS LOBS LOCAL OC OS OSA SA SABLA
    SAC SALA SALOL SOC SOL`,
  },
  es: {
    language: 'spanish',
    hand: 'JOSOO',
    drawn: 'LSA',
    answer: ['OJOS', 'S..A', 'O..L'],
    tutor: ['BANANA', 'BRAVO'],
    words: `AJ AJO AJOS AL ALOJO AOJO AOJOS AS ASO ASOLO JA JALO JASO JO JOSA JOSAS LA LAS LASO LASOS LO LOA LOAS
    LOO LOS LOSA LOSAS LOSO OA OAS OJAL OJALO OJO OJOS OJOSA OJOSAS OJOSO OJOSOS OLA OLAS OS OSA OSAS OSO
    OSOS OSOSA OSOSO SAJO SAL SALO SALSO SAO SAOS SO SOASO SOJA SOJAS SOL SOLA SOLAS SOLO SOLOS SOS SOSA
    SOSAL SOSO`,
  },
};
