import { itemAt, updateAt, without } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { afterHint } from '../core/hints.ts';
import { sameSquare } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';
import { rackFace } from './board.ts';
import { timeUsedAt } from './clock.ts';
import type { Event } from './events.ts';
import type { Verdict } from './model.ts';
import { openMoveOf, type Move, type State } from './state.ts';

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'dealt':
      return { ...state, draws: event.draws, racks: event.racks, bag: without(state.bag, event.racks.flat()) };
    case 'turn-began':
      return { ...endTurn(state, event.time), phase: 'playing', toMove: event.seat };
    case 'played':
      return {
        ...withMove(state, { ...event, verdict: null }),
        board: [...state.board, ...event.tiles],
        bag: without(state.bag, event.drawn),
        racks: swapTiles(state, event.seat, event.tiles.map(rackFace), event.drawn),
        scores: add(state.scores, event.seat, event.score.total),
      };
    case 'exchanged':
      return {
        ...withMove(state, event),
        bag: [...without(state.bag, event.drawn), ...event.returned],
        racks: swapTiles(state, event.seat, event.returned, event.drawn),
      };
    case 'passed':
      return withMove(state, event);
    case 'turn-lost':
      return { ...state, turns: [...state.turns, event], turnsOwed: add(state.turnsOwed, event.seat, -1) };
    case 'resigned':
      return {
        ...state,
        turns: [...state.turns, event],
        bag: [...state.bag, ...itemAt(state.racks, event.seat)],
        racks: state.racks.with(event.seat, []),
        resigned: [...state.resigned, event.seat],
      };
    case 'challenged':
      return withVerdict(state, event.verdict);
    case 'withdrawn':
      return {
        ...(event.why === 'take-back' ? withoutOpenMove(state) : state),
        board: state.board.filter((tile) => !event.offBoard.some((off) => sameSquare(off, tile))),
        bag: [...without(state.bag, event.fromBag), ...event.toBag],
        racks: swapTiles(state, event.seat, event.toBag, [...event.offBoard.map(rackFace), ...event.fromBag]),
        scores: add(state.scores, event.seat, -event.points),
      };
    case 'reopened':
      return { ...state, openMove: event.move };
    case 'hinted':
      return { ...state, ...afterHint(state, event) };
    case 'went-out':
      return { ...endTurn(state, event.time), phase: 'going-out' };
    case 'accepted':
      return { ...state, accepted: [...state.accepted, event.seat] };
    case 'ended':
      return {
        ...endTurn(state, event.time),
        phase: 'ended',
        scores: event.tallies.map(({ total }) => total),
        openMove: null,
        result: event,
      };
  }
}

export function applyAll(state: State, events: readonly Event[]): State {
  return events.reduce(apply, state);
}

function add(numbers: readonly number[], seat: Seat, amount: number): number[] {
  return updateAt(numbers, seat, (number) => number + amount);
}

function swapTiles({ racks }: State, seat: Seat, leaving: readonly Face[], coming: readonly Face[]): State['racks'] {
  return updateAt(racks, seat, (rack) => without([...rack, ...coming], leaving));
}

function withMove(state: State, move: Move): State {
  return { ...state, turns: [...state.turns, move], openMove: state.turns.length };
}

function endTurn(state: State, time: number): State {
  return {
    ...state,
    turn: state.turn + 1,
    since: time,
    timeUsed: timeUsedAt(state, time),
    accepted: [],
    hintsAsked: [],
  };
}

function withVerdict(state: State, verdict: Verdict): State {
  const play = openMoveOf(state);
  if (play?.type !== 'played') throw new Error('A verdict with no play to judge');
  const judged = {
    ...state,
    turns: state.turns.map((turn) => (turn === play ? { ...play, verdict } : turn)),
    openMove: null,
  };
  if (!verdict.good) return judged;
  return {
    ...judged,
    scores: add(state.scores, play.seat, verdict.points),
    turnsOwed: add(state.turnsOwed, verdict.by, verdict.costsTurn ? 1 : 0),
  };
}

/** Takes the move off the score sheet. Turns that were sat out after it are owed again. */
function withoutOpenMove(state: State): State {
  if (state.openMove === null) throw new Error('A take-back with no move to take back');
  const later = state.turns.slice(state.openMove + 1);
  return {
    ...state,
    turns: [...state.turns.slice(0, state.openMove), ...later.filter(({ type }) => type !== 'turn-lost')],
    turnsOwed: state.turnsOwed.map(
      (owed, seat) => owed + later.filter((turn) => turn.type === 'turn-lost' && turn.seat === seat).length,
    ),
    openMove: null,
  };
}
