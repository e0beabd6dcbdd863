import { bananagrams, type Bananagrams } from '../../../shared/bananagrams/game.ts';
import { callProblem, judge, NO_TILES, tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move } from '../../../shared/bananagrams/model.ts';
import type { Command, View } from '../../../shared/bananagrams/schemas.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, seatRules, tableRules } from '../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import { sameSquare, type Square } from '../../../shared/grid/grid.ts';
import { LESSON_WORDS, type Lesson } from '../../learn/lesson.ts';
import { t } from '../../locale/messages.ts';
import { listed } from '../../ui/format.ts';
import type { Script } from './scripts.ts';

const AWKWARD = 'Q';
/** Where the arrow begins, so that typing falls on the marks. */
const FIRST_CORNER = { row: 0, col: 0 };
const [BUILD, PEEL, DUMP, FIT, CALL, END] = [0, 1, 2, 3, 4, 5];

function stepsOf({ answer }: Script): (readonly [title: string, text: string])[] {
  const column = (index: number): string => answer.map((row) => row.at(index)).join('');
  const across = itemAt(answer, 0);
  return [
    [
      t('Build a crossword'),
      t(
        'After Split, use all your tiles in words that join, such as {across} and {down}. Drag them, or tap a square and then tap or type them.',
        { across: across.slice(0, -1), down: column(0) },
      ),
    ],
    [t('Peel'), t('Every tile is used, so press Peel. Everyone then has to take one more.')],
    [t('Dump'), t('A Q, and no U! Drag it to Dump, or just press Dump. You take three tiles for it.')],
    [
      t('Fit them in'),
      t('Use these too: {across} and {down} would do. You may move any tile at any time.', {
        across,
        down: column(-1),
      }),
    ],
    [t('Bananas'), t('The bunch is too small for a peel, so press Bananas. If every word is good, you win.')],
    [t('You won!'), t('A real game goes the same way, with 144 tiles and everyone racing at once.')],
  ];
}

export function bananagramsLesson(script: Script): Lesson<Bananagrams> {
  const steps = stepsOf(script);
  const words = new Set([...script.words.split(/\s+/), ...script.tutor]);
  const [across, down] = script.tutor;
  // The tutor has a tile that it never lays, so that it never peels.
  const hands = [script.hand, `${across}${down.slice(1)}Z`];
  // A tile each for the peel, and three for the dump. One tile is then left, which is too few for another peel.
  const bunch = `${AWKWARD}X${script.drawn}`;
  // Before the peel, and after it.
  const answers = [script.answer.map((row) => row.slice(0, -1)), script.answer];
  const tutorsGrids = [[across], [across, ...down.slice(1).split('')]];

  return {
    game: bananagrams,
    opening: bananagrams.initial({
      words: { ...LESSON_WORDS, language: script.language },
      rules: { ...tableRules(DEFAULT_OPTIONS), bunchSize: 21 },
      seats: hands.map(({ length }) => seatRules(DEFAULT_OPTIONS, { ...DEFAULT_SEAT_OPTIONS, tiles: length }, 2)),
      tiles: Array.from(hands.join('') + bunch),
      deals: [],
      codeGiven: false,
    }),
    steps: END,
    words,

    coach(view) {
      const index = stepOf(view);
      const [title, text] = itemAt(steps, index);
      return { step: index + 1, title, text };
    },

    marks(view) {
      const move = view.layout && stepOf(view) !== DUMP && moveTowards(answers[view.peels] ?? [], view.layout);
      return move && move.length > 0 ? { kind: 'move', move, words: [] } : undefined;
    },

    objection: (command, view) => objectionTo(command, view, words),

    tutor({ phase, peels, layout }) {
      const tiles = phase === 'playing' && layout && moveTowards(tutorsGrids[peels] ?? [], layout);
      return tiles && tiles.length > 0 ? { type: 'move', tiles } : undefined;
    },
  };
}

function objectionTo(command: Command, view: View, words: ReadonlySet<string>): string | undefined {
  const layout = view.layout ?? NO_TILES;
  const isDumping = stepOf(view) === DUMP;
  if (command.type === 'dump') {
    if (!isDumping) return t('These tiles will all fit. Keep the dump for an awkward one.');
    return awkwardTile(layout)?.id === command.tile ? undefined : t('Dump the Q: it is the awkward one.');
  }
  if (command.type !== 'peel' && command.type !== 'bananas') return undefined;
  if (isDumping) return t('For this lesson, dump the Q.');
  const bad = listed(judge(layout, (faces) => words.has(faces.join(''))).bad.map(({ text }) => text));
  return bad ? t('Mend {bad} first. Calling Bananas with a bad word would put you out.', { bad }) : undefined;
}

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
