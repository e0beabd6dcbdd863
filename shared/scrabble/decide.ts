import { itemAt } from '../base/lists.ts';
import { refuse } from '../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../core/game.ts';
import { apply } from './apply.ts';
import { acceptLastPlay, challenge } from './challenge.ts';
import { turnDeadline } from './clock.ts';
import type { Command } from './commands.ts';
import { deal } from './deal.ts';
import { end, isAtStandstill } from './ending.ts';
import type { Event } from './events.ts';
import { exchange, pass, play } from './moves.ts';
import type { Refusal } from './refusals.ts';
import { stillIn, toAct, type State } from './state.ts';
import { takeBack } from './take-back.ts';
import { finishTurn } from './turn-order.ts';

export function decide(state: State, actor: Actor, command: Command, context: Context): Decision<Event, Refusal> {
  if (actor.kind === 'host') return forHost(state, command, context);
  if (state.phase === 'waiting' || state.phase === 'ended') return refuse({ code: 'not-in-play' });
  if (state.resigned.includes(actor.kind === 'seat' ? actor.seat : actor.proposer)) {
    return refuse({ code: 'you-resigned' });
  }
  if ('turn' in command && command.turn !== state.turn) return refuse({ code: 'turn-is-over' });
  if (actor.kind === 'seat') return forSeat(state, actor.seat, command, context);
  return forTable(state, actor.computers ?? [], command, context);
}

export function due(state: State): Deadline<Command> | undefined {
  const deadlines = toAct(state).flatMap((seat) => turnDeadline(state, seat) ?? []);
  return deadlines.length > 0 ? { at: Math.min(...deadlines), command: { type: 'time-up' } } : undefined;
}

function forHost(state: State, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'start' && state.phase === 'waiting') return accept(...deal(state, context));

  const late = toAct(state).filter((seat) => (turnDeadline(state, seat) ?? Infinity) <= context.now);
  if (command.type !== 'time-up' || late.length === 0) return refuse({ code: 'not-yours-to-do' });
  if (state.phase === 'going-out') return accept(...acceptLastPlay(state, late, context));
  return accept(...pass(state, state.toMove, true, context));
}

function forSeat(state: State, seat: Seat, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'challenge') return challenge(state, seat, context);
  if (command.type === 'accept') {
    if (state.phase !== 'going-out' || !toAct(state).includes(seat)) return refuse({ code: 'nothing-to-accept' });
    return accept(...acceptLastPlay(state, [seat], context));
  }
  if (state.phase === 'going-out') return refuse({ code: 'last-play-waits' });
  if (command.type === 'resign') return accept(...resign(state, seat, context));

  if (seat !== state.toMove) return refuse({ code: 'not-your-turn' });
  if (command.type === 'play') return play(state, seat, command.tiles, context);
  if (command.type === 'exchange') return exchange(state, seat, command.tiles, context);
  if (command.type === 'pass') return accept(...pass(state, seat, false, context));
  if (command.type === 'hint') {
    const { hints } = itemAt(state.setup.seats, seat);
    return hints ? accept({ type: 'hinted', seat, step: command.step }) : refuse({ code: 'no-hints' });
  }
  return refuse({ code: 'not-yours-to-do' });
}

function forTable(
  state: State,
  computers: readonly Seat[],
  command: Command,
  context: Context,
): Decision<Event, Refusal> {
  if (command.type === 'take-back') return takeBack(state, computers, context);
  if (command.type !== 'stop') return refuse({ code: 'not-yours-to-do' });
  // Otherwise one opponent who has gone home would hold up the result for good.
  if (state.phase === 'going-out') return accept(...acceptLastPlay(state, toAct(state), context));
  return accept(end(state, { how: 'agreed' }, context.now));
}

/** The seat's tiles return to the bag and the others play on, if two or more are left. */
function resign(state: State, seat: Seat, { now }: Context): Event[] {
  const resigned: Event = { type: 'resigned', seat };
  const after = apply(state, resigned);
  if (stillIn(after).length < 2) return [resigned, end(after, { how: 'resignation' }, now)];
  if (seat === state.toMove) return finishTurn(state, [resigned], now);
  return isAtStandstill(after) ? [resigned, end(after, { how: state.setup.rules.standstill }, now)] : [resigned];
}
