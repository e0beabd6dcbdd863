// The chance to win through a game of two, and the moves on which it turned.
import { itemAt } from '../../../shared/base/lists.ts';
import { outlookAfter } from '../../../shared/bots/scrabble/evaluation/win-chance.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { multiplierOf } from '../../../shared/scrabble/fair-game.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { scoresOf, tileCounts } from '../../../shared/scrabble/scorekeeper/sheet.ts';
import { lossIn, type Move } from './moves.ts';

/** What is taken for granted where a record does not say: the worth of the tiles kept, and how many a play lays. */
const TYPICAL = { leave: 6, tilesLaid: 4 };
/** The last tiles of a game are laid after the bag is empty. */
const LAID_AFTER_BAG = 10;

const SMALLEST_TURNING_POINT = 0.12;
const MAX_TURNING_POINTS = 4;

type Game = Pick<View, 'setup' | 'turns' | 'result'>;

/** A seat's chance before the first move, and after each. The result of a finished game has the last word. */
export function chancesOf(game: Game, moves: readonly Move[], seat: Seat): number[] {
  const ofSeat = (mover: Seat, chance: number): number => (mover === seat ? chance : 1 - chance);
  const second = 1 - itemAt(moves, 0).line.seat;
  const chances = [
    ofSeat(second, fromScores(game, 0, second, 0)),
    ...moves.map(({ index, line, graded }) =>
      ofSeat(line.seat, graded?.coaching.done.winChance ?? fromScores(game, index + 1, line.seat, TYPICAL.leave)),
    ),
  ];
  if (!game.result) return chances;
  const [own, other] = [seat, 1 - seat].map(
    (each) => game.result?.standings.find((place) => place.seat === each)?.rank,
  );
  return chances.with(-1, own === other ? 0.5 : Number(own === 1));
}

/** The chance of the seat that has just moved, after so many lines of the sheet. */
function fromScores(game: Game, lines: number, mover: Seat, leave: number): number {
  const { setup, turns } = game;
  const scores = scoresOf(setup, turns.slice(0, lines));
  const multipliers = { multiplier: multiplierOf(setup, mover), nextMultiplier: multiplierOf(setup, 1 - mover) };
  const lead = itemAt(scores, mover) - itemAt(scores, 1 - mover);
  return outlookAfter(multipliers, { lead, gain: leave, bagSize: bagAfter(game, lines) }).winChance;
}

/** Plays of which only the score is known share the tiles that a finished game does not account for. */
function bagAfter({ setup, turns, result }: Game, lines: number): number {
  const unknown = (some: readonly PublicTurn[]): number => some.filter(({ type }) => type === 'scored').length;
  const past = turns.slice(0, lines);
  const { bagSize } = tileCounts(setup, past);
  if (unknown(past) === 0) return bagSize;
  const share = (tileCounts(setup, turns).bagSize + LAID_AFTER_BAG) / unknown(turns);
  const each = result ? Math.min(share, TYPICAL.tilesLaid + 1) : TYPICAL.tilesLaid;
  return Math.max(0, bagSize - each * unknown(past));
}

/**
 * The moves that most shifted the chance, or threw most of it away, in the order of play. A missed bingo need not bend
 * the graph, since nobody knew of it a move earlier.
 */
export function turningPoints(moves: readonly Move[], chances: readonly number[]): Move[] {
  const weight = ({ at, graded }: Move): number =>
    Math.max(
      Math.abs(itemAt(chances, at + 1) - itemAt(chances, at)),
      (graded && lossIn(graded.coaching).winChance) ?? 0,
    );
  return moves
    .filter((move) => weight(move) >= SMALLEST_TURNING_POINT)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MAX_TURNING_POINTS)
    .sort((a, b) => a.at - b.at);
}
