import type { Seat } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import type { JoiningFault, PlacementRefusal } from '../board.ts';
import type { GameEnded, Setup } from '../model.ts';
import { initial as initialScrabble, type State as ScrabbleState } from '../state.ts';
import type { SheetLine, Source } from './schemas.ts';
import { boardOf, scoresOf, seatNext, turnsOwedBy } from './sheet.ts';

export interface ClockReading {
  /** Whose turn it is at the board. */
  readonly toMove: Seat;
  readonly since: number;
  readonly timeUsed: readonly number[];
  /** `null` while the clock runs. At a table with no timer it never does. */
  readonly stoppedAt: number | null;
  /** Turns for which the clock has been passed and which are not on the sheet yet. */
  readonly unentered: number;
}

/** This is the saved format: add to it, and never change what is there. */
export type Event =
  | { readonly type: 'clocked'; readonly reading: ClockReading }
  /** The sheet from one line on, as rescored. */
  | { readonly type: 'revised'; readonly from: number; readonly turns: readonly SheetLine[] }
  | { readonly type: 'imported'; readonly source: Source }
  /** After a correction it comes again, with the new sums. */
  | GameEnded
  | { readonly type: 'resumed' };

/** Something odd, which may be what is really on the table. */
export type Warning =
  | JoiningFault
  | { readonly code: 'out-of-order'; readonly expected: Seat }
  | { readonly code: 'too-many-tiles'; readonly count: number; readonly held: number }
  | { readonly code: 'too-many-copies'; readonly face: Face }
  | { readonly code: 'bag-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'not-words'; readonly words: readonly string[] }
  | { readonly code: 'later-plays-misfit'; readonly lines: readonly number[] }
  /** `missing` are neither on the board nor among the leftovers. `extra` are more than the set has. */
  | { readonly code: 'leftovers-differ'; readonly missing: readonly Face[]; readonly extra: readonly Face[] };

export type Refusal =
  | PlacementRefusal
  /** The same command with `anyway` goes through. */
  | { readonly code: 'warnings'; readonly warnings: readonly Warning[] }
  | { readonly code: 'too-few-players' | 'sheet-full'; readonly limit: number }
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'no-such-seat'
        | 'not-a-letter'
        | 'nothing-to-challenge'
        | 'already-entered'
        | 'sheet-changed'
        | 'no-such-line'
        | 'follows-from-verdict'
        | 'words-needed'
        | 'no-word-list'
        | 'own-play'
        | 'finisher-has-tiles'
        | 'no-clock';
    };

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
