import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { apply, applyAll } from './apply.ts';
import { rackFace } from './board.ts';
import { end } from './ending.ts';
import type { Event } from './events.ts';
import { badWords } from './moves.ts';
import type { Refusal } from './refusals.ts';
import { challengers, openMoveOf, type Play, type State } from './state.ts';
import { withdrawal } from './take-back.ts';
import { beginTurn, seatAfter } from './turn-order.ts';

/** All the words of the play are judged together, with one verdict. */
export function challenge(state: State, by: Seat, context: Context): Decision<Event, Refusal> {
  const play = openMoveOf(state);
  if (play?.type !== 'played' || !challengers(state).includes(by)) return refuse({ code: 'nothing-to-challenge' });
  const bad = badWords(play.score, context);
  return accept(
    ...(bad.length > 0 ? challengeSucceeds(state, play, by, bad, context) : challengeFails(state, play, by, context)),
  );
}

function challengeSucceeds(state: State, play: Play, by: Seat, bad: readonly string[], { now }: Context): Event[] {
  const named = state.setup.rules.nameBadWords ? bad : [];
  // A player who has resigned since has no rack to take the tiles back to.
  const toBag = state.resigned.includes(play.seat) ? play.tiles.map(rackFace) : play.drawn;
  const events: Event[] = [
    { type: 'challenged', verdict: { by, good: false, named } },
    { ...withdrawal(play, 'challenge'), toBag },
  ];

  // The board has changed under whoever is next, so their turn begins afresh.
  const next = state.phase === 'going-out' ? seatAfter(state, play.seat) : state.toMove;
  return [...events, ...beginTurn(applyAll(state, events), next, now)];
}

function challengeFails(state: State, play: Play, by: Seat, { now }: Context): Event[] {
  const cost = state.setup.rules.failedChallenge;
  const goingOut = state.phase === 'going-out';
  const costsTurn = cost === 'turn' && !goingOut;
  const judged: Event = {
    type: 'challenged',
    verdict: { by, good: true, points: cost === 'turn' ? 0 : cost, costsTurn },
  };
  const after = apply(state, judged);
  if (goingOut) return [judged, end(after, { how: 'went-out', seat: play.seat }, now)];
  return costsTurn && by === state.toMove ? [judged, ...beginTurn(after, by, now)] : [judged];
}

/** The play that went out ends the game once every opponent has accepted it. */
export function acceptLastPlay(state: State, seats: readonly Seat[], { now }: Context): Event[] {
  const events = seats.map((seat): Event => ({ type: 'accepted', seat }));
  const after = applyAll(state, events);
  if (challengers(after).length > 0) return events;
  return [...events, end(after, { how: 'went-out', seat: state.toMove }, now)];
}
