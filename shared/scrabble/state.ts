import { itemAt, range } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { noHints, type HintState } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import { allTiles } from '../words/tile-sets.ts';
import type { Exchanged, Passed, Played, Resigned, TurnLost } from './events.ts';
import type { Setup, Verdict } from './model.ts';
import type { PublicState, PublicTurn, View } from './schemas.ts';

export type Play = Played & { readonly verdict: Verdict | null };
export type Move = Play | Exchanged | Passed;

/** A line of the score sheet. */
export type Turn = Move | TurnLost | Resigned;

/** Lists with one item a seat are in seat order. */
export interface State extends PublicState, HintState {
  /** Its order means nothing: tiles are drawn at random. */
  readonly bag: readonly Face[];
  readonly racks: readonly (readonly Face[])[];
  readonly turns: readonly Turn[];
  /** Seats that have accepted the play that went out. */
  readonly accepted: readonly Seat[];
}

export function initial(setup: Setup): State {
  const zeros = setup.seats.map(() => 0);
  return {
    setup,
    phase: 'waiting',
    board: [],
    bag: allTiles(setup.tileSet),
    racks: setup.seats.map(() => []),
    scores: setup.seats.map(({ headStart = 0 }) => headStart),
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

/**
 * The lines of the score sheet that a take-back would strike, last first, or none if there can be no take-back. A computer
 * player replies before anyone can ask, so its moves go too, back to the last that a person made.
 */
export function linesToTakeBack(
  { turns, openMove, resigned }: Pick<State | View, 'turns' | 'openMove' | 'resigned'>,
  computers: readonly Seat[],
): number[] {
  const lines: number[] = [];
  for (let line = openMove ?? -1; line >= 0; line--) {
    const turn = itemAt<Turn | PublicTurn>(turns, line);
    if (turn.type === 'turn-lost' || turn.type === 'resigned') continue;
    // A verdict stands.
    if (resigned.includes(turn.seat) || (turn.type === 'played' && turn.verdict)) return [];
    lines.push(line);
    if (!computers.includes(turn.seat)) return lines;
  }
  return [];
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
