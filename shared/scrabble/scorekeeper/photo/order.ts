// In what order the tiles of a board were played. No word list is consulted, so the answer tells nothing of what is good.
import { sum } from '../../../base/lists.ts';
import { crosswise, DIRECTIONS, gridOf, runThrough, sameSquare, tileAt, type Direction } from '../../../grid/grid.ts';
import type { Face } from '../../../words/alphabet.ts';
import { BLANK } from '../../../words/tile-sets.ts';
import { place, placeAnywhere, starOf, type Placement } from '../../board.ts';
import { RACK_SIZE } from '../../constants.ts';
import type { Equipment, PlacedTile } from '../../model.ts';
import { scorePlay } from '../../score.ts';

/** The tiles along a play, both those that it laid and those that it went through. */
export type Word = readonly PlacedTile[];

/** A line of the sheet that put tiles on the board. */
export type WrittenTurn =
  | { readonly kind: 'known'; readonly line: number; readonly tiles: readonly PlacedTile[] }
  /** Its tiles are to be found. It has a `word` if that was typed, but in the wrong place. */
  | { readonly kind: 'sought'; readonly line: number; readonly points: number; readonly word?: readonly Face[] };

/** A word for each written turn, or `null` where it is known or was not found, and then one for each new turn. */
export type Order = readonly (Word | null)[];

/** What makes an order unlikely, in new turns. */
const COSTS = {
  newTurn: 1,
  /** A word that a later play lengthened: most that a search can think of are no words. */
  unfinishedWord: 0.2,
  /** And up to one more, the further off it is. */
  wrongScore: 1.5,
  /** Most first words are laid across. */
  openingDown: 0.05,
  notJoined: 2,
  notFound: 4,
  wrongWord: 4,
};

/** How many part-built boards are followed at each turn. */
const BEAM = 40;

interface Attempt {
  readonly laid: ReadonlySet<PlacedTile>;
  readonly order: Order;
  readonly cost: number;
  /** The cost, plus about as many turns as the other tiles will take. */
  readonly rank: number;
}

interface Move {
  readonly word: Word | null;
  readonly tiles: readonly PlacedTile[];
  readonly cost: number;
}

/**
 * A beam search for the fewest legal plays that agree with the written turns. Tiles that join nothing are left out.
 * There is no order if a typed word has nowhere to go.
 */
export function likeliestOrder(
  equipment: Equipment,
  tiles: readonly PlacedTile[],
  written: readonly WrittenTurn[],
): Order | undefined {
  const board = finishedBoard(equipment, tiles);
  let beam: Attempt[] = [{ laid: new Set(), order: [], cost: 0, rank: sum(tiles.map(board.shareOf)) }];
  for (const turn of written) beam = advanced(board, beam, ({ laid }) => movesFor(board, laid, turn));

  let best: Attempt | undefined;
  while (beam.length > 0) {
    beam = advanced(board, beam, (attempt) => {
      const moves = board.playsOn(attempt.laid).map((play) => moveOf(board, play, COSTS.newTurn));
      if (moves.length === 0 && attempt.rank < (best?.rank ?? Infinity)) best = attempt;
      return moves;
    }).filter(({ cost }) => cost < (best?.cost ?? Infinity));
  }
  return best?.order;
}

/** The best attempts one turn on, with no two that have laid the same tiles. */
function advanced(board: Board, beam: readonly Attempt[], movesOf: (attempt: Attempt) => Move[]): Attempt[] {
  const ranked = beam
    .flatMap((from) =>
      movesOf(from).map((move) => ({ from, move, rank: from.rank + move.cost - sum(move.tiles.map(board.shareOf)) })),
    )
    .sort((a, b) => a.rank - b.rank);
  const next = new Map<string, Attempt>();
  for (const { from, move, rank } of ranked) {
    if (next.size === BEAM) break;
    const laid = new Set([...from.laid, ...move.tiles]);
    const key = board.tiles.map((tile) => Number(laid.has(tile))).join('');
    if (!next.has(key)) next.set(key, { laid, order: [...from.order, move.word], cost: from.cost + move.cost, rank });
  }
  return [...next.values()];
}

function movesFor(board: Board, laid: Attempt['laid'], turn: WrittenTurn): Move[] {
  if (turn.kind === 'known') {
    const tiles = turn.tiles.flatMap((tile) => tileAt(board.grid, tile) ?? []).filter((tile) => !laid.has(tile));
    const joins = laid.size === 0 || tiles.some((tile) => board.touches(laid, tile));
    return tiles.length > 0 ? [{ word: null, tiles, cost: joins ? 0 : COSTS.notJoined }] : [];
  }
  const { points, word } = turn;
  const moves = board.playsOn(laid).map((play) => {
    if (word && spells(play.words[0] ?? [], word)) return moveOf(board, play, 0);
    const off = Math.abs(scorePlay(board.equipment, play).total - points);
    const cost = off === 0 ? 0 : COSTS.wrongScore + Math.min(1, off / 20);
    return moveOf(board, play, cost + (word ? COSTS.wrongWord : 0));
  });
  // A nought is how some tables write a pass.
  return word ? moves : [...moves, { word: null, tiles: [], cost: points === 0 ? -COSTS.newTurn : COSTS.notFound }];
}

function moveOf(board: Board, { words, tiles, direction }: Placement, cost: number): Move {
  const unfinished = words.filter((word) => !board.isWhole(word)).length;
  const opensDown = direction === 'down' && words.flat().length === tiles.length;
  const oddness = COSTS.unfinishedWord * unfinished + (opensDown ? COSTS.openingDown : 0);
  return { word: words[0] ?? null, tiles, cost: cost + oddness };
}

/** A blank whose letter is not known stands for any. */
export function spells(tiles: Word, faces: readonly Face[]): boolean {
  return tiles.length === faces.length && tiles.every(({ face }, index) => face === BLANK || face === faces[index]);
}

type Board = ReturnType<typeof finishedBoard>;

/** The board with all its tiles. Knowing every run beforehand makes it far quicker than `place` at listing plays. */
function finishedBoard(equipment: Equipment, tiles: readonly PlacedTile[]) {
  const grid = gridOf(tiles);
  const runsThrough = (way: Direction) => new Map(tiles.map((tile) => [tile, runThrough(grid, tile, way)]));
  const runs = { across: runsThrough('across'), down: runsThrough('down') };
  const runOf = (tile: PlacedTile, way: Direction): Word => runs[way].get(tile) ?? [];
  const star = starOf(equipment.layout);

  /** Every part of every run that is two tiles or longer, with the tiles just beyond its ends. */
  const stretches = DIRECTIONS.flatMap((direction) =>
    tiles.flatMap((first) => {
      const run = runOf(first, direction);
      const start = run.indexOf(first);
      return run.slice(start + 1).map((_, index) => {
        const end = start + index + 2;
        const beyond = [run[start - 1], run[end]].filter((tile) => tile !== undefined);
        return { direction, word: run.slice(start, end), beyond };
      });
    }),
  );

  function wordThrough(laid: Attempt['laid'], tile: PlacedTile, way: Direction): Word {
    const run = runOf(tile, way);
    const at = run.indexOf(tile);
    const start = run.findLastIndex((other, index) => index < at && !laid.has(other)) + 1;
    const end = run.findIndex((other, index) => index > at && !laid.has(other));
    return run.slice(start, end < 0 ? run.length : end);
  }

  function playsOn(laid: Attempt['laid']): Placement[] {
    const anchors = new Set(
      tiles.filter((tile) => (laid.size === 0 ? sameSquare(tile, star) : !laid.has(tile) && touches(laid, tile))),
    );
    return stretches
      .filter(({ word, beyond }) => word.some((tile) => anchors.has(tile)) && !beyond.some((tile) => laid.has(tile)))
      .map(({ direction, word }) => {
        const fresh = word.filter((tile) => !laid.has(tile));
        const crossing = fresh.map((tile) => wordThrough(laid, tile, crosswise(direction)));
        return { tiles: fresh, direction, words: [word, ...crossing.filter(({ length }) => length > 1)] };
      })
      .filter((play) => play.tiles.length <= RACK_SIZE);
  }

  function touches(laid: Attempt['laid'], tile: PlacedTile): boolean {
    return DIRECTIONS.some((way) => wordThrough(laid, tile, way).length > 1);
  }

  function isWhole([first, second, ...rest]: Word): boolean {
    return (
      first !== undefined && runOf(first, first.row === second?.row ? 'across' : 'down').length === rest.length + 2
    );
  }

  /** A tile's part of a turn, if its longer word took just one. */
  const shareOf = (tile: PlacedTile): number => 1 / Math.max(runOf(tile, 'across').length, runOf(tile, 'down').length);

  return { equipment, tiles, grid, playsOn, touches, isWhole, shareOf };
}

/** The play at each place in an order, or nothing if one of its words could not have been played there. */
export function playsIn(
  { layout }: Equipment,
  written: readonly WrittenTurn[],
  order: Order,
): (Placement | null)[] | undefined {
  const board: PlacedTile[] = [];
  const plays: (Placement | null)[] = [];
  for (const [index, word] of order.entries()) {
    const turn = written[index];
    const grid = gridOf(board);
    const tiles = (turn?.kind === 'known' ? turn.tiles : (word ?? [])).filter((tile) => !tileAt(grid, tile));
    const play = (word ? place : placeAnywhere)(layout, board, tiles);
    const isLegal = word ? play.ok && tiles.length <= RACK_SIZE : turn?.kind !== 'known' || tiles.length > 0;
    if (!isLegal) return undefined;
    plays.push(play.ok ? play.value : null);
    board.push(...tiles);
  }
  return plays;
}
