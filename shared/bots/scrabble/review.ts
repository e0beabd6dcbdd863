import { itemAt, without } from '../../base/lists.ts';
import { gridOf, runThrough } from '../../grid/grid.ts';
import type { Choice, Review, ReviewedTurn, TurnToReview, ValuedChoice } from '../../scrabble/advice.ts';
import { apply } from '../../scrabble/apply.ts';
import { writtenFace } from '../../scrabble/board.ts';
import type { Event, Exchanged, Passed, Played } from '../../scrabble/events.ts';
import type { PlacedTile, Setup } from '../../scrabble/model.ts';
import { initial, type State } from '../../scrabble/state.ts';
import {
  firstAllowed,
  leaveMaskAfter,
  tilesSpent,
  toTenths,
  valuedChoice,
  wordsMade,
  type WordFilter,
} from './choices.ts';
import { candidatesByEquity, evaluate } from './evaluation/equity.ts';
import { positionOf } from './evaluation/position.ts';

const BEST_SHOWN = 5;
const MASK = '*';

/** The moves on a game's score sheet, from all its events. Those that were taken back are left out. */
export function turnsToReview(setup: Setup, events: readonly Event[]): TurnToReview[] {
  let state = initial(setup);
  const turns: TurnToReview[] = [];
  for (const event of events) {
    const after = apply(state, event);
    if (event.type === 'played' || event.type === 'exchanged' || event.type === 'passed') {
      turns.push(turnOf(state, event, after));
    } else if (event.type === 'withdrawn' && event.why === 'take-back') {
      turns.pop();
    } else if (event.type === 'withdrawn' || event.type === 'challenged') {
      const last = itemAt(turns, turns.length - 1);
      turns[turns.length - 1] = { ...last, scores: after.scores, withdrawn: event.type === 'withdrawn' };
    }
    state = after;
  }
  return turns;
}

function turnOf(before: State, move: Played | Exchanged | Passed, after: State): TurnToReview {
  return {
    index: before.turns.length,
    seat: move.seat,
    board: before.board,
    rack: itemAt(before.racks, move.seat),
    bagSize: before.bag.length,
    done: choiceMade(move, after.board),
    withdrawn: false,
    scores: after.scores,
  };
}

export function choiceMade(move: Omit<Played, 'drawn'> | Exchanged | Passed, board: readonly PlacedTile[]): Choice {
  if (move.type === 'passed') return { kind: 'pass' };
  if (move.type === 'exchanged') return { kind: 'exchange', tiles: move.returned };
  const { at, tiles, score } = move;
  const run = runThrough(gridOf(board), at, at.direction);
  const word = run.map(writtenFace).join('');
  return { kind: 'play', at, word, length: run.length, tiles, score: score.total };
}

/** Each move beside the best that the whole list allowed, by score and leave. */
export function reviewGame(setup: Setup, turns: readonly TurnToReview[], deps: WordFilter): Review {
  return turns.map((turn) => reviewTurn(setup, turn, deps));
}

function reviewTurn(setup: Setup, turn: TurnToReview, deps: WordFilter): ReviewedTurn {
  const evaluation = evaluate(positionOf({ ...turn, setup, toMove: turn.seat }, deps.list));
  // A rude word is a legal play, so to miss one costs as much as to miss any other.
  const everyWord = { list: deps.list, isRude: () => false };
  const best = firstAllowed(BEST_SHOWN, candidatesByEquity(evaluation), evaluation, everyWord).map((candidate) => {
    const choice = valuedChoice(evaluation, candidate);
    return wordsMade(evaluation, candidate).some(deps.isRude) ? masked(choice) : choice;
  });

  const counted: Choice = turn.withdrawn ? { kind: 'pass' } : turn.done;
  const leave = without(turn.rack, tilesSpent(counted));
  const score = counted.kind === 'play' ? counted.score : 0;
  const value = toTenths(score + (evaluation.leaveValues[leaveMaskAfter(evaluation.position, counted)] ?? 0));
  return {
    ...turn,
    done: { ...turn.done, leave, value },
    best,
    cost: toTenths(Math.max(0, itemAt(best, 0).value - value)),
  };
}

/** Every new tile is hidden, since the rude word may be one that crosses the play. */
function masked(choice: ValuedChoice): ValuedChoice {
  if (choice.kind !== 'play') return choice;
  const tiles = choice.tiles.map((tile) => ({ ...tile, face: MASK }));
  return { ...choice, word: MASK.repeat(choice.length), tiles, masked: true };
}
