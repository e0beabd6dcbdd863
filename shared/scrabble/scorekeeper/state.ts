import type { Seat } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import type { JoiningFault, PlacementRefusal } from '../board.ts';
import type { GameEnded, Setup } from '../model.ts';
import { initial as initialScrabble, type State as ScrabbleState } from '../state.ts';
import type { LineChange } from './rewrite.ts';
import type { SheetLine, Source, Step } from './schemas.ts';
import { boardOf, resignedIn, scoresOf, seatNext, takesTurn, turnsOwedBy } from './sheet.ts';

const MAX_UNDOS = 100;

export interface ClockReading {
  /** Whose turn it is at the board. */
  readonly toMove: Seat;
  readonly since: number;
  readonly timeUsed: readonly number[];
  /** `null` while the clock runs. At a table with no timer it never does. */
  readonly stoppedAt: number | null;
  /** Turns for which the clock has been passed and which are not on the sheet yet. */
  readonly unentered: number;
  /** When the end of a turn passed the clock, if that is how this turn began. */
  readonly passedAt?: number | null;
  /** Whether the clock has been pressed since the last entry. */
  readonly awaitsEntry?: boolean;
}

/** This is the saved format: add to it, and never change what is there. */
export type Event =
  | { readonly type: 'clocked'; readonly reading: ClockReading }
  /** The sheet from one line on, as rescored. */
  | { readonly type: 'revised'; readonly from: number; readonly turns: readonly SheetLine[] }
  /** It comes again when a correction moves the lines that its slips point to. */
  | { readonly type: 'imported'; readonly source: Source }
  /** After a correction it comes again, with the new sums. */
  | GameEnded
  | { readonly type: 'resumed' }
  /** It comes before the events that make a step, undo it or redo it, so that what they replace is kept. */
  | { readonly type: 'stepped'; readonly way: 'do' | 'undo' | 'redo'; readonly step: Step };

/** Something odd, which may be what is really on the table. */
export type Warning =
  | JoiningFault
  | { readonly code: 'out-of-order'; readonly expected: Seat }
  | { readonly code: 'too-many-tiles'; readonly count: number; readonly held: number }
  | { readonly code: 'too-many-copies'; readonly face: Face }
  | { readonly code: 'bag-too-small'; readonly needed: number; readonly left: number }
  | { readonly code: 'not-words'; readonly words: readonly string[] }
  | { readonly code: 'later-plays-misfit'; readonly lines: readonly number[] }
  | { readonly code: 'other-turns-change'; readonly changes: readonly LineChange[] }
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
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'no-clock';
    };

/** What a step replaced. */
export interface Snapshot extends Pick<State, 'result' | 'source' | 'unentered'> {
  readonly step: Step;
  /** The sheet from the step's line on. */
  readonly turns: readonly SheetLine[];
}

/** Scrabble's state with nothing dealt. `turn` grows with every change to the sheet or the result. */
export interface State extends Omit<ScrabbleState, 'turns'>, Required<ClockReading> {
  readonly turns: readonly SheetLine[];
  readonly source: Source | null;
  /** The result that the table set aside to play on. */
  readonly earlierResult: GameEnded | null;
  /** The steps that can be undone, and redone. The next is the last of each. */
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
}

export function initial(setup: Setup): State {
  const clock = { stoppedAt: 0, unentered: 0, passedAt: null, awaitsEntry: true };
  return { ...initialScrabble(setup), ...clock, turns: [], source: null, earlierResult: null, past: [], future: [] };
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
      return { ...state, phase: 'ended', turn: state.turn + 1, scores, result: event, earlierResult: null };
    }
    case 'resumed':
      return {
        ...withSheet(state, state.turns),
        phase: 'playing',
        turn: state.turn + 1,
        result: null,
        earlierResult: state.result,
      };
    case 'stepped':
      return { ...state, ...stepsAfter(state, event) };
  }
}

function stepsAfter(state: State, { way, step }: Event & { type: 'stepped' }): Pick<State, 'past' | 'future'> {
  const { turns, result, source, unentered, past, future } = state;
  const snapshot = { step, turns: turns.slice(step.line ?? turns.length), result, source, unentered };
  if (way === 'undo') return { past: past.slice(0, -1), future: [...future, snapshot] };
  return { past: [...past, snapshot].slice(-MAX_UNDOS), future: way === 'redo' ? future.slice(0, -1) : [] };
}

export function applyAll(state: State, events: readonly Event[]): State {
  return events.reduce(apply, state);
}

export function withSheet(state: State, turns: readonly SheetLine[]): State {
  const { setup } = state;
  const last = turns.findLastIndex(takesTurn);
  return {
    ...state,
    turns,
    board: boardOf(turns),
    scores: scoresOf(setup, turns),
    turnsOwed: setup.seats.map((_, seat) => turnsOwedBy(seat, turns)),
    resigned: resignedIn(turns),
    openMove: last < 0 ? null : last,
  };
}

/** Whose turn the sheet is waiting for. The clock may be further on. */
export function toEnter({ setup, turns, toMove, unentered }: State): Seat {
  const { length } = setup.seats;
  return seatNext(setup, turns) ?? (toMove + length - (unentered % length)) % length;
}
