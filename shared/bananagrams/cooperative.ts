import { itemAt } from '../base/lists.ts';
import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { HOLD_MS } from './constants.ts';
import { gridProblem } from './draws.ts';
import { end } from './ending.ts';
import type { Event, Refusal } from './events.ts';
import { judge, tilesOf } from './layout.ts';
import type { ExitReason, Hold, TileId } from './model.ts';
import { areaOf, markBadWords, stillIn, type State } from './state.ts';

/** Why a seat may not lay hands on these tiles. A tile that it has dumped is no fault: a move passes over it. */
export function touchProblem(state: State, seat: Seat, tiles: readonly TileId[]): Refusal | undefined {
  if (state.turn && state.turn.seat !== seat) return { code: 'not-your-turn' };

  const { layout, dumped } = areaOf(state, seat);
  const own = new Set([...tilesOf(layout).map(({ id }) => id), ...dumped]);
  if (!tiles.every((tile) => own.has(tile))) return { code: 'not-your-tiles' };

  const other = state.holds.find((held) => held.seat !== seat && held.tiles.some((tile) => tiles.includes(tile)));
  return other && { code: 'tile-held', by: other.seat };
}

export function hold(state: State, seat: Seat, tiles: readonly TileId[], { now }: Context): Decision<Event, Refusal> {
  if (state.setup.rules.way !== 'cooperative') return refuse({ code: 'not-in-this-way' });
  if (tiles.length === 0) return accept(...state.holds.filter((held) => held.seat === seat).map(letGo));

  const problem = touchProblem(state, seat, tiles);
  if (problem) return refuse(problem);
  return accept({ type: 'held', hold: { seat, tiles: [...new Set(tiles)], until: now + HOLD_MS } });
}

/** Tiles that a seat has put down are no longer its own. */
export function release({ holds }: State, seat: Seat, tiles: readonly TileId[]): Event[] {
  const held = holds.find((other) => other.seat === seat);
  if (!held?.tiles.some((tile) => tiles.includes(tile))) return [];
  return [{ type: 'held', hold: { ...held, tiles: held.tiles.filter((tile) => !tiles.includes(tile)) } }];
}

export function expiredHolds({ holds }: State, now: number): Event[] {
  return holds.filter(({ until }) => until <= now).map(letGo);
}

/** Anyone may end a turn, since nothing else would get the game past a player who has walked away. */
export function endTurn(state: State, turn: number): Decision<Event, Refusal> {
  if (!state.turn) return refuse({ code: 'not-in-this-way' });
  if (turn !== state.turn.number) return refuse({ code: 'turn-is-over' });
  return accept(turnAfter(state, state.turn.seat));
}

/** Once every tile is down, the bad words are named, or everyone has won. */
export function finishTogether(state: State, seat: Seat, context: Context): Event[] {
  const { layout } = areaOf(state, seat);
  if (layout.hand.length > 0) return [];
  const { bad } = judge(layout, context.isWord);
  return bad.length > 0 || gridProblem(state, seat)
    ? markBadWords(state, seat, bad)
    : [end(state, 'finished', context)];
}

export function leaveCooperative(state: State, seat: Seat, why: ExitReason, context: Context): Event[] {
  return followedBy(state, [{ type: 'went-out', seat, why, returned: [] }], (after) => {
    if (stillIn(after).length === 0) return [end(after, 'nobody-left', context)];
    return after.turn?.seat === seat ? [turnAfter(after, seat)] : [];
  });
}

function letGo(held: Hold): Event {
  return { type: 'held', hold: { ...held, tiles: [] } };
}

function turnAfter(state: State, seat: Seat): Event {
  const seats = stillIn(state);
  return { type: 'turn-began', seat: seats.find((next) => next > seat) ?? itemAt(seats, 0) };
}
