import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { apply } from './apply.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import { openMoveOf, type Move, type State } from './state.ts';

/**
 * Undone like a play challenged off, but the player keeps the turn. A computer player replies before anyone can ask, so
 * its moves are undone too, back to the last move that a person made.
 */
export function takeBack(state: State, computers: readonly Seat[], context: Context): Decision<Event, Refusal> {
  const move = openMoveOf(state);
  if (!move || state.resigned.includes(move.seat)) return refuse({ code: 'nothing-to-take-back' });
  const undone = withdrawal(move, 'take-back');
  if (!computers.includes(move.seat)) {
    return accept<Event>(undone, { type: 'turn-began', seat: move.seat, time: context.now });
  }

  const after = apply(state, undone);
  const index = after.turns.findLastIndex(({ type }) => type !== 'turn-lost' && type !== 'resigned');
  const earlier = after.turns[index];
  // A verdict stands.
  if (!earlier || (earlier.type === 'played' && earlier.verdict)) return refuse({ code: 'nothing-to-take-back' });
  const reopened: Event = { type: 'reopened', move: index };
  const rest = takeBack(apply(after, reopened), computers, context);
  return rest.ok ? accept(undone, reopened, ...rest.value) : rest;
}

/** What undoing a move gives back. */
export function withdrawal(move: Move, why: 'challenge' | 'take-back'): Extract<Event, { type: 'withdrawn' }> {
  return {
    type: 'withdrawn',
    why,
    seat: move.seat,
    offBoard: move.type === 'played' ? move.tiles : [],
    fromBag: move.type === 'exchanged' ? move.returned : [],
    toBag: move.type === 'passed' ? [] : move.drawn,
    points: move.type === 'played' ? move.score.total : 0,
  };
}
