import { itemAt } from '../../base/lists.ts';
import { gridOf, runThrough } from '../../grid/grid.ts';
import type { Choice, Coaching, Review, ReviewedTurn, TurnToReview } from '../../scrabble/advice.ts';
import { apply } from '../../scrabble/apply.ts';
import { writtenFace } from '../../scrabble/board.ts';
import type { Event, Exchanged, Passed, Played } from '../../scrabble/events.ts';
import type { PlacedTile, Setup } from '../../scrabble/model.ts';
import { initial, type State } from '../../scrabble/state.ts';
import type { BotDeps } from '../common/bot.ts';
import { bestByValue, maskedIfRude, toTenths, valueOfChoice, type WordFilter } from './choices.ts';
import { coachTurn, evaluateTurn } from './coach.ts';

const BEST_SHOWN = 5;
const REFINING_MS = { simulation: 500, endgame: 2000 };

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

/** Each move beside the best that the whole list allowed, with no look-ahead until the bag is empty. */
export function reviewGame(setup: Setup, turns: readonly TurnToReview[], deps: WordFilter): Review {
  return turns.map((turn) => reviewTurn(setup, turn, deps));
}

function reviewTurn(setup: Setup, turn: TurnToReview, deps: WordFilter): ReviewedTurn {
  const evaluation = evaluateTurn(setup, turn, deps.list);
  // A rude word is a legal play, so to miss one costs as much as to miss any other.
  const best = bestByValue(evaluation, BEST_SHOWN, turn.done).map((choice) => maskedIfRude(evaluation, choice, deps));
  const { leave, value } = valueOfChoice(evaluation, turn.withdrawn ? { kind: 'pass' } : turn.done);
  return {
    ...turn,
    done: { ...turn.done, leave, value },
    best,
    cost: toTenths(Math.max(0, itemAt(best, 0).value - value)),
    coaching: coachTurn(setup, turn, { ...deps, random: () => 0, timeUsed: () => 1 }, undefined, evaluation),
  };
}

/** The same move after a simulation or a search, or another that is tried in its place. */
export function refineTurn(setup: Setup, turn: TurnToReview, tried: Choice | undefined, deps: BotDeps): Coaching {
  const { lexicon, random, elapsed } = deps;
  const ms = turn.bagSize > 0 ? REFINING_MS.simulation : REFINING_MS.endgame;
  return coachTurn(setup, turn, { ...lexicon, random, timeUsed: () => elapsed() / ms }, tried);
}
