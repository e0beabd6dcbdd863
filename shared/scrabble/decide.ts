import { itemAt, without } from '../base/lists.ts';
import { draw, type Random } from '../base/random.ts';
import { refuse } from '../base/result.ts';
import { accept, type Actor, type Context, type Deadline, type Decision, type Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { alphabetOf, BLANK } from '../words/tile-sets.ts';
import { apply } from './apply.ts';
import { forfeitDeadline, turnDeadline } from './clock.ts';
import { RACK_SIZE } from './constants.ts';
import { end, forfeitBy, isAtStandstill } from './ending.ts';
import type { Event, Refusal } from './events.ts';
import type { DrawRound } from './model.ts';
import { acceptLastPlay, challenge, exchange, finishTurn, pass, play, takeBack } from './moves.ts';
import type { Command } from './schemas.ts';
import { stillIn, toAct, type State } from './state.ts';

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
  const deadlines = [forfeitDeadline(state), ...toAct(state).map((seat) => turnDeadline(state, seat))].filter(
    (at) => at !== undefined,
  );
  return deadlines.length > 0 ? { at: Math.min(...deadlines), command: { type: 'time-up' } } : undefined;
}

function forHost(state: State, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'start' && state.phase === 'waiting') return accept(...deal(state, context));
  if (command.type === 'time-up' && (forfeitDeadline(state) ?? Infinity) <= context.now) {
    return accept(end(state, forfeitBy(state.toMove), context.now));
  }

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

function deal(state: State, { now, random }: Context): Event[] {
  const seats = stillIn(state);
  const { starter, draws } = drawForStart(state, state.setup.starter === null ? seats : [state.setup.starter], random);

  // The tiles of that draw are back in the bag by now.
  const dealt = draw(state.bag, seats.length * RACK_SIZE, random);
  const racks = seats.map((seat) => dealt.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE));
  return [
    { type: 'dealt', draws, racks },
    { type: 'turn-began', seat: starter, time: now },
  ];
}

/** Nearest to A starts, a blank beats every letter, and those who tie draw again. */
function drawForStart(state: State, seats: readonly Seat[], random: Random): { starter: Seat; draws: DrawRound[] } {
  const order = [BLANK, ...alphabetOf(state.setup.tileSet)];
  const draws: DrawRound[] = [];
  let bag: readonly Face[] = state.bag;
  let drawing = seats;
  while (drawing.length > 1) {
    if (bag.length < drawing.length) bag = state.bag;
    const faces = draw(bag, drawing.length, random);
    const best = order.find((face) => faces.includes(face));
    draws.push(drawing.map((seat, index) => ({ seat, face: itemAt(faces, index) })));
    drawing = drawing.filter((_, index) => faces[index] === best);
    bag = without(bag, faces);
  }
  return { starter: itemAt(drawing, 0), draws };
}
