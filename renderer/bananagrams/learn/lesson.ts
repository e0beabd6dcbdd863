import { bananagrams, type Bananagrams } from '../../../shared/bananagrams/game.ts';
import { callProblem, judge, NO_TILES, tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, seatRules, tableRules } from '../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';
import { LESSON_WORDS, type Lesson } from '../../learn/lesson.ts';
import { listed } from '../../ui/format.ts';

/** Every word of the built-in list that the learner's tiles can make, the dumped one apart. A test checks that none is missing. */
export const LEARNER_WORDS: ReadonlySet<string> = new Set(
  `ACE ACES ACETOSE ACT ACTS AE AESC AS ASCOT AT ATE ATES ATOC ATOCS ATS AW AWE AWEE AWES AWETO AWETOS CAESE CASE CAST
  CASTE CAT CATE CATES CATS CAW CAWS CEAS CEASE CEE CEES CESTA CETE CETES COAST COAT COATE COATEE COATEES COATES COATS
  COS COSE COSET COST COSTA COSTAE COSTE COT COTE COTES COTS COW COWS EA EAS EASE EAST EAT EATS ECO ECOS EE ES ESCOT
  EST ESTOC ET ETA ETAS EW EWE EWES EWEST EWT EWTS OAST OAT OATS OCA OCAS OCTA OCTAS OE OES OS OSE OW OWE OWES OWSE
  OWT OWTS SAC SAE SAT SATE SAW SCAT SCAW SCEAT SCOT SCOW SEA SEAT SEC SECO SECT SEE SET SETA SETAE SEW SO SOC SOCA
  SOT SOW SOWCE ST STAW STEW STOA STOAE STOW SWAT SWEAT SWEE SWEET SWOT TA TACE TACES TACO TACOS TAE TAES TAO TAOS TAS
  TAW TAWS TAWSE TE TEA TEAS TEASE TEC TECS TEE TEES TES TEW TEWS TO TOC TOCS TOE TOEA TOEAS TOES TOSA TOSE TOW TOWS
  TOWSE TWA TWAE TWAES TWAS TWEE TWO TWOS WAE WAES WAS WASE WAST WASTE WAT WATE WATS WE WEE WEES WEEST WEET WEETS WEST
  WET WETA WETAS WETS WO WOE WOES WOS WOST WOT WOTS`.split(/\s+/),
);

const HANDS = ['TOCWA', 'BANANAUNCHV'];
const AWKWARD = 'Q';
/** A tile each for the peel, and three for the dump. One tile is then left, which is too few for another peel. */
const BUNCH = `${AWKWARD}X` + 'ESE';

/** One way to lay the tiles, before the dump and after it. The learner may find another. */
const ANSWERS = [
  ['CAT', 'O', 'W'],
  ['CATS', 'O..E', 'W..E'],
];
/** Where the arrow begins, so that typing falls on the marks. */
const FIRST_CORNER = { row: 0, col: 0 };
const TUTORS_GRIDS = [['BANANA'], ['BANANA', 'U', 'N', 'C', 'H']];

const STEPS = [
  [
    'Build a crossword',
    'After Split, use all your tiles in words that join, such as CAT and COW. Drag them, or tap a square and then tap or type them.',
  ],
  ['Peel', 'Every tile is used, so press Peel. Everyone then has to take one more.'],
  ['Dump', 'A Q, and no U! Drag it to Dump, or just press Dump. You take three tiles for it.'],
  ['Fit them in', 'Use these too: CATS and SEE would do. You may move any tile at any time.'],
  ['Bananas', 'The bunch is too small for a peel, so press Bananas. If every word is good, you win.'],
  ['You won!', 'A real game goes the same way, with 144 tiles and everyone racing at once.'],
] as const;
const [BUILD, PEEL, DUMP, FIT, CALL, END] = [0, 1, 2, 3, 4, 5];

export const bananagramsLesson: Lesson<Bananagrams> = {
  game: bananagrams,
  opening: bananagrams.initial({
    words: LESSON_WORDS,
    rules: { ...tableRules(DEFAULT_OPTIONS), bunchSize: 21 },
    seats: HANDS.map(({ length }) => seatRules(DEFAULT_OPTIONS, { ...DEFAULT_SEAT_OPTIONS, tiles: length }, 2)),
    tiles: Array.from(HANDS.join('') + BUNCH),
    deals: [],
    codeGiven: false,
  }),
  steps: END,
  words: new Set([...LEARNER_WORDS, 'BANANA', 'BUNCH']),

  coach(view) {
    const index = stepOf(view);
    const [title, text] = itemAt(STEPS, index);
    return { step: index + 1, title, text };
  },

  marks(view) {
    const move = view.layout && stepOf(view) !== DUMP && moveTowards(ANSWERS[view.peels] ?? [], view.layout);
    return move && move.length > 0 ? { kind: 'move', move, words: [] } : undefined;
  },

  objection(command, view) {
    const layout = view.layout ?? NO_TILES;
    const isDumping = stepOf(view) === DUMP;
    if (command.type === 'dump') {
      if (!isDumping) return 'These tiles will all fit. Keep the dump for an awkward one.';
      return awkwardTile(layout)?.id === command.tile ? undefined : `Dump the ${AWKWARD}: it is the awkward one.`;
    }
    if (command.type !== 'peel' && command.type !== 'bananas') return undefined;
    if (isDumping) return `For this lesson, dump the ${AWKWARD}.`;
    const bad = judge(layout, (faces) => LEARNER_WORDS.has(faces.join(''))).bad.map(({ text }) => text);
    return bad.length > 0 ? `Mend ${listed(bad)} first. Calling Bananas with a bad word would put you out.` : undefined;
  },

  tutor({ phase, peels, layout }) {
    const tiles = phase === 'playing' && layout && moveTowards(TUTORS_GRIDS[peels] ?? [], layout);
    return tiles && tiles.length > 0 ? { type: 'move', tiles } : undefined;
  },
};

function awkwardTile(layout: Layout): { readonly id: number } | undefined {
  return tilesOf(layout).find(({ face }) => face === AWKWARD);
}

function stepOf({ result, peels, layout }: View): number {
  if (result || !layout) return END;
  if (awkwardTile(layout)) return DUMP;
  const isWhole = callProblem(layout, 2) === undefined;
  if (peels === 0) return isWhole ? PEEL : BUILD;
  return isWhole ? CALL : FIT;
}

/** The tiles from hand that would finish a picture, wherever on the table it was begun. Nothing, if the grid is another. */
function moveTowards(rows: readonly string[], { grid, hand }: Layout): Move | undefined {
  const pictureAt = ({ row: down, col: across }: Square): (Square & { face: string })[] =>
    rows
      .flatMap((faces, row) => Array.from(faces, (face, col) => ({ face, row: row + down, col: col + across })))
      .filter(({ face }) => face !== '.');

  const [first] = grid;
  const corners = first
    ? pictureAt({ row: 0, col: 0 }).map(({ row, col }) => ({ row: first.row - row, col: first.col - col }))
    : [FIRST_CORNER];
  const picture = corners
    .map(pictureAt)
    .find((spots) => grid.every((tile) => spots.some((spot) => sameSquare(spot, tile) && spot.face === tile.face)));

  const left = [...hand];
  return picture
    ?.filter((spot) => !grid.some((tile) => sameSquare(tile, spot)))
    .flatMap(({ face, row, col }) => {
      const index = left.findIndex((tile) => tile.face === face);
      return index < 0 ? [] : left.splice(index, 1).map(({ id }) => ({ tile: id, to: { row, col } }));
    });
}
