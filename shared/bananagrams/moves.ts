import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { refreshMarks } from './bad-words.ts';
import { finishTogether, release, touchProblem } from './cooperative.ts';
import type { Event } from './events.ts';
import { changesOf, moveProblem, type Move } from './layout.ts';
import { autoPeel, isReadyToAutoCall } from './peel.ts';
import type { Refusal } from './refusals.ts';
import { finishRound } from './solitaire.ts';
import { areaOf, nextCall, type State } from './state.ts';

export function move(state: State, seat: Seat, placings: Move, context: Context): Decision<Event, Refusal> {
  const { layout } = areaOf(state, seat);
  const named = placings.map(({ tile }) => tile);
  const problem = touchProblem(state, seat, named) ?? moveProblem(layout, placings);
  if (problem) return refuse(problem);

  const released = release(state, seat, named);
  const tiles = changesOf(layout, placings);
  if (tiles.length === 0) return accept(...released);

  const events = followedBy(state, [{ type: 'moved', seat, tiles }, ...released], (moved) =>
    followedBy(moved, refreshMarks(moved, seat, context), (marked) => afterGridChange(marked, seat, context)),
  );
  return accept(...events);
}

/** What follows by itself. In a race that is never Bananas, which is the player's own risk to take. */
export function afterGridChange(state: State, seat: Seat, context: Context): Event[] {
  const { way } = state.setup.rules;
  if (way === 'cooperative') return finishTogether(state, seat, context);
  if (nextCall(state) === 'peel') return autoPeel(state, seat, context);
  return way === 'solitaire' && isReadyToAutoCall(state, seat) ? finishRound(state, context) : [];
}
