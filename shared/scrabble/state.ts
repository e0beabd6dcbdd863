import { itemAt, range } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { noHints, type HintState } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import { allTiles } from '../words/tile-sets.ts';
import type { Exchanged, Passed, Played, Resigned, TurnLost } from './events.ts';
import type { DrawRound, GameEnded, Phase, PlacedTile, Setup, Verdict } from './model.ts';

export type Play = Played & { readonly verdict: Verdict | null };
export type Move = Play | Exchanged | Passed;

/** A line of the score sheet. */
export type Turn = Move | TurnLost | Resigned;

/** Lists with one item a seat are in seat order. */
export interface State extends HintState {
  readonly setup: Setup;
  readonly phase: Phase;
  readonly board: readonly PlacedTile[];
  /** Its order means nothing: tiles are drawn at random. */
  readonly bag: readonly Face[];
  readonly racks: readonly (readonly Face[])[];
  readonly scores: readonly number[];
  readonly draws: readonly DrawRound[];
  readonly turns: readonly Turn[];
  /** Where in `turns` the move lies that can still be challenged or taken back. */
  readonly openMove: number | null;
  /** Grows whenever a turn begins or ends, so that a late command can be told from a timely one. */
  readonly turn: number;
  readonly toMove: Seat;
  /** When this turn, or the wait on a last play, began. */
  readonly since: number;
  /** Milliseconds that each seat has spent on earlier turns. */
  readonly timeUsed: readonly number[];
  readonly turnsOwed: readonly number[];
  readonly resigned: readonly Seat[];
  /** Seats that have accepted the play that went out. */
  readonly accepted: readonly Seat[];
  readonly result: GameEnded | null;
}

export function initial(setup: Setup): State {
  const zeros = setup.seats.map(() => 0);
  return {
    setup,
    phase: 'waiting',
    board: [],
    bag: allTiles(setup.tileSet),
    racks: setup.seats.map(() => []),
    scores: zeros,
    draws: [],
    turns: [],
    openMove: null,
    turn: 0,
    toMove: 0,
    since: 0,
    timeUsed: zeros,
    turnsOwed: zeros,
    resigned: [],
    accepted: [],
    ...noHints(setup.seats),
    result: null,
  };
}

export function stillIn({ setup, resigned }: Pick<State, 'setup' | 'resigned'>): Seat[] {
  return range(setup.seats.length).filter((seat) => !resigned.includes(seat));
}

export function openMoveOf({ turns, openMove }: State): Move | undefined {
  const turn = openMove === null ? undefined : turns[openMove];
  return turn?.type === 'turn-lost' || turn?.type === 'resigned' ? undefined : turn;
}

/** The seats that may challenge now. A play whose words were checked is known to be good, so nobody may. */
export function challengers(state: State): Seat[] {
  const move = openMoveOf(state);
  if (move?.type !== 'played' || itemAt(state.setup.seats, move.seat).checkWords) return [];
  return stillIn(state).filter((seat) => seat !== move.seat && !state.accepted.includes(seat));
}

/** The seats that the game is waiting for. */
export function toAct(state: State): Seat[] {
  if (state.phase === 'playing') return [state.toMove];
  return state.phase === 'going-out' ? challengers(state) : [];
}
