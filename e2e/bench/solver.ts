import { builtInList } from '../../electron/host/words/lists.ts';
import { englishWords } from '../../scripts/word-data/lists/built-in-words.ts';
import { range, sum } from '../../shared/base/lists.ts';
import { draw, seededRandom } from '../../shared/base/random.ts';
import { repairGrid, solveHand } from '../../shared/bots/solver/solver.ts';
import { crosswordProblems } from '../../shared/bots/solver/testing/crossword.ts';
import { BUNCH_SIZE, bunchOf } from '../../shared/words/tile-sets.ts';
import { wordListOf, type WordList } from '../../shared/words/word-list.ts';
import { percentile, type Figure } from '../harness/figures.ts';

const HANDS = [
  { size: 21, count: 1000, mostMs: 4 },
  { size: 72, count: 300, mostMs: 55 },
  { size: 144, count: 300, mostMs: 150 },
];
const GAMES = 20;
const FIRST_HAND = 21;

/** The word graph is the solver's only index: it is built with the app, or on reading a word file. */
export async function benchSolver(): Promise<Figure[]> {
  const words = englishWords();
  const build = timed(() => wordListOf('english', 'built', words));
  const load = timed(() => builtInList('english'));
  return [
    { name: 'Word graph: build English from its words', value: build.ms, unit: 'ms' },
    { name: 'Word graph: load English', value: load.ms, unit: 'ms' },
    ...HANDS.flatMap((hands) => handFigures(load.value, hands)),
    ...repairFigures(load.value),
  ];
}

function handFigures(list: WordList, { size, count, mostMs }: (typeof HANDS)[number]): Figure[] {
  const runs = range(count).map((seed) => {
    const faces = draw(bunchOf('english'), size, seededRandom(seed));
    const { value: tiles, ms } = timed(() => solveHand(list, faces));
    return { ms, solved: tiles !== undefined && crosswordProblems(list, tiles, faces).length === 0 };
  });
  const solved = runs.filter((run) => run.solved).length;
  return [
    { name: `Solver: ${size} tiles, hands solved`, value: (100 * solved) / count, unit: '%', atLeast: 99 },
    {
      name: `Solver: ${size} tiles, median time`,
      value: percentile(
        runs.map(({ ms }) => ms),
        0.5,
      ),
      unit: 'ms',
      atMost: mostMs,
    },
  ];
}

/** Games of solitaire, a peel at a time. A tile that cannot be placed waits in hand for the next peel. */
function repairFigures(list: WordList): Figure[] {
  const repairs = range(GAMES).flatMap((seed) => {
    const bunch = draw(bunchOf('english'), BUNCH_SIZE, seededRandom(seed)).map((face) => ({ face }));
    const firstHand = bunch.slice(0, FIRST_HAND);
    let grid = repairGrid(list, [], firstHand) ?? [];
    return range(BUNCH_SIZE - FIRST_HAND).map((peel) => {
      const before = grid;
      const added = bunch.slice(before.length, FIRST_HAND + peel + 1);
      const { value: after, ms } = timed(() => repairGrid(list, before, added));
      grid = after ?? before;
      return { ms, repaired: after !== undefined, moves: before.filter((tile, index) => tile !== grid[index]).length };
    });
  });
  const repaired = repairs.filter((repair) => repair.repaired);
  return [
    { name: 'Repair: peels placed', value: (100 * repaired.length) / repairs.length, unit: '%', atLeast: 99 },
    {
      name: 'Repair: mean tiles moved',
      value: sum(repaired.map(({ moves }) => moves)) / repaired.length,
      unit: 'tiles',
    },
    {
      name: 'Repair: median time',
      value: percentile(
        repairs.map(({ ms }) => ms),
        0.5,
      ),
      unit: 'ms',
    },
  ];
}

function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}
