// What a player can do with a turn or about the last one, and whose turn follows.
import { holds, itemAt } from '../base/lists.ts';
import { draw } from '../base/random.ts';
import { refuse, type Result } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { alphabetOf } from '../words/tile-sets.ts';
import { apply, applyAll } from './apply.ts';
import { place, rackFace, startOf, type Placement } from './board.ts';
import { RACK_SIZE } from './constants.ts';
import { end, isAtStandstill } from './ending.ts';
import type { Event, Refusal } from './events.ts';
import { countedFor } from './fair-game.ts';
import type { PlacedTile, Score } from './model.ts';
import type { Command } from './schemas.ts';
import { scorePlay } from './score.ts';
import { challengers, linesToTakeBack, openMoveOf, stillIn, type Move, type Play, type State } from './state.ts';

export function play(
  state: State,
  seat: Seat,
  tiles: readonly PlacedTile[],
  context: Context,
): Decision<Event, Refusal> {
  const { setup } = state;
  const rack = itemAt(state.racks, seat);
  const placement = placeFromRack(state, rack, tiles);
  if (!placement.ok) return placement;
  const score = countedFor(setup, seat, scorePlay(setup, placement.value));

  // Unless this seat's words are checked, no word is looked up until a challenge.
  if (itemAt(setup.seats, seat).checkWords) {
    const words = badWords(score, context);
    if (words.length > 0) return refuse({ code: 'not-words', words });
  }

  const at = startOf(placement.value);
  const drawn = draw(state.bag, RACK_SIZE - (rack.length - tiles.length), context.random);
  const played: Event = { type: 'played', seat, at, tiles: placement.value.tiles, score, drawn };
  return accept(...finishTurn(state, [played], context.now));
}

export function placeFromRack(
  { setup, board }: Pick<State, 'setup' | 'board'>,
  rack: readonly Face[],
  tiles: readonly PlacedTile[],
): Result<Placement, Refusal> {
  const alphabet = alphabetOf(setup.tileSet);
  if (!holds(rack, tiles.map(rackFace))) return refuse({ code: 'not-your-tiles' });
  if (!tiles.every(({ face }) => alphabet.includes(face))) return refuse({ code: 'not-a-letter' });
  return place(setup.layout, board, tiles);
}

/** Only a seat whose words are checked has any, and only with its own tiles, so this is no dictionary. */
export function wordsToMark(state: State, seat: Seat, command: Command): Face[][] {
  const isChecked = itemAt(state.setup.seats, seat).checkWords && stillIn(state).includes(seat);
  if (command.type !== 'play' || !isChecked) return [];
  const placement = placeFromRack(state, itemAt(state.racks, seat), command.tiles);
  return placement.ok ? placement.value.words.map((tiles) => tiles.map(({ face }) => face)) : [];
}

export function exchange(state: State, seat: Seat, tiles: readonly Face[], context: Context): Decision<Event, Refusal> {
  const needed = Math.max(state.setup.rules.smallestBagForExchange, tiles.length);
  if (tiles.length === 0) return refuse({ code: 'no-tiles' });
  if (state.bag.length < needed) return refuse({ code: 'bag-too-small', needed, left: state.bag.length });
  if (!holds(itemAt(state.racks, seat), tiles)) return refuse({ code: 'not-your-tiles' });

  // Drawn before the old tiles go back, so none of them can return.
  const drawn = draw(state.bag, tiles.length, context.random);
  return accept(...finishTurn(state, [{ type: 'exchanged', seat, returned: tiles, drawn }], context.now));
}

export function pass(state: State, seat: Seat, timedOut: boolean, { now }: Context): Event[] {
  return finishTurn(state, [{ type: 'passed', seat, timedOut }], now);
}

export function badWords({ words }: Score, { isWord }: Pick<Context, 'isWord'>): string[] {
  return [...new Set(words.filter(({ faces }) => !isWord(faces)).map(({ faces }) => faces.join('')))];
}

/** All the words of the play are judged together, with one verdict. */
export function challenge(state: State, by: Seat, context: Context): Decision<Event, Refusal> {
  const play = openMoveOf(state);
  if (play?.type !== 'played' || !challengers(state).includes(by)) return refuse({ code: 'nothing-to-challenge' });
  const bad = badWords(play.score, context);
  if (bad.length === 0) return accept(...challengeFails(state, play, by, context));
  return accept(...challengeSucceeds(state, play, by, bad, context));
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

/** Each move is undone like a play challenged off, but the last player to lose one keeps the turn. */
export function takeBack(state: State, computers: readonly Seat[], context: Context): Decision<Event, Refusal> {
  const lines = linesToTakeBack(state, computers);
  const first = lines.at(-1);
  if (first === undefined) return refuse({ code: 'nothing-to-take-back' });
  const undone = lines.flatMap((line): Event[] => {
    const move = openMoveOf({ ...state, openMove: line });
    const withdrawn = move ? [withdrawal(move, 'take-back')] : [];
    return line === state.openMove ? withdrawn : [{ type: 'reopened', move: line }, ...withdrawn];
  });
  return accept(...undone, { type: 'turn-began', seat: itemAt(state.turns, first).seat, time: context.now });
}

/** What undoing a move gives back. */
function withdrawal(move: Move, why: 'challenge' | 'take-back'): Extract<Event, { type: 'withdrawn' }> {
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
function beginTurn(state: State, seat: Seat, now: number): Event[] {
  if (isAtStandstill(state)) return [end(state, { how: state.setup.rules.standstill }, now)];
  if (itemAt(state.turnsOwed, seat) === 0) return [{ type: 'turn-began', seat, time: now }];
  const lost: Event = { type: 'turn-lost', seat };
  return [lost, ...beginTurn(apply(state, lost), seatAfter(state, seat), now)];
}

function seatAfter(state: State, seat: Seat): Seat {
  const seats = stillIn(state);
  return seats.find((other) => other > seat) ?? itemAt(seats, 0);
}
