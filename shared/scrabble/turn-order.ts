import { itemAt } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { apply, applyAll } from './apply.ts';
import { end, isAtStandstill } from './ending.ts';
import type { Event } from './events.ts';
import { challengers, stillIn, type State } from './state.ts';

/** The events that end the present turn, and all that follows from them: the next turn, or the end of the game. */
export function finishTurn(state: State, events: readonly Event[], now: number): Event[] {
  const after = applyAll(state, events);
  const seat = after.toMove;
  const wentOut = itemAt(after.racks, seat).length === 0 && !after.resigned.includes(seat);
  if (!wentOut) return [...events, ...beginTurn(after, seatAfter(after, seat), now)];
  if (challengers(after).length > 0) return [...events, { type: 'went-out', time: now }];
  return [...events, end(after, { how: 'went-out', seat }, now)];
}

/** Gives a seat the turn, or the next seat if this one owes it. */
export function beginTurn(state: State, seat: Seat, now: number): Event[] {
  if (isAtStandstill(state)) return [end(state, { how: state.setup.rules.standstill }, now)];
  if (itemAt(state.turnsOwed, seat) === 0) return [{ type: 'turn-began', seat, time: now }];
  const lost: Event = { type: 'turn-lost', seat };
  return [lost, ...beginTurn(apply(state, lost), seatAfter(state, seat), now)];
}

export function seatAfter(state: State, seat: Seat): Seat {
  const seats = stillIn(state);
  return seats.find((other) => other > seat) ?? itemAt(seats, 0);
}
