import type { Seat } from '../../core/game.ts';
import type { Setup } from '../model.ts';
import { initial as initialScrabble, type State as ScrabbleState } from '../state.ts';
import type { ClockReading, Event, Source } from './events.ts';
import { boardOf, scoresOf, seatNext, turnsOwedBy, type SheetLine } from './sheet.ts';

/** Scrabble's state with nothing dealt. `turn` grows with every change to the sheet or the result. */
export interface State extends Omit<ScrabbleState, 'turns'>, ClockReading {
  readonly turns: readonly SheetLine[];
  readonly source: Source | null;
}

export function initial(setup: Setup): State {
  return { ...initialScrabble(setup), turns: [], stoppedAt: 0, unentered: 0, source: null };
}

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'clocked':
      return { ...state, ...event.reading, phase: state.result ? 'ended' : 'playing' };
    case 'revised':
      return { ...withSheet(state, [...state.turns.slice(0, event.from), ...event.turns]), turn: state.turn + 1 };
    case 'imported':
      return { ...state, source: event.source };
    case 'ended': {
      const scores = event.tallies.map(({ total }) => total);
      return { ...state, phase: 'ended', turn: state.turn + 1, scores, result: event };
    }
    case 'resumed':
      return { ...withSheet(state, state.turns), phase: 'playing', turn: state.turn + 1, result: null };
  }
}

export function applyAll(state: State, events: readonly Event[]): State {
  return events.reduce(apply, state);
}

export function withSheet(state: State, turns: readonly SheetLine[]): State {
  const { setup } = state;
  const last = turns.findLastIndex(({ type }) => type !== 'turn-lost' && type !== 'adjusted');
  return {
    ...state,
    turns,
    board: boardOf(turns),
    scores: scoresOf(setup, turns),
    turnsOwed: setup.seats.map((_, seat) => turnsOwedBy(seat, turns)),
    openMove: last < 0 ? null : last,
  };
}

/** Whose turn the sheet is waiting for. The clock may be further on. */
export function toEnter({ setup, turns, toMove, unentered }: State): Seat {
  const { length } = setup.seats;
  return seatNext(setup, turns) ?? (toMove + length - (unentered % length)) % length;
}
