import type { Seat } from '../../core/game.ts';
import { isAtStandstill } from '../ending.ts';
import type { View as ScrabbleView } from '../schemas.ts';
import { stillIn } from '../state.ts';
import { view as scrabbleView } from '../view.ts';
import type { Source } from './events.ts';
import { boardOf, gapsIn, scoresOf, seatOut, tileCounts, type SheetLine } from './sheet.ts';
import { toEnter, type State } from './state.ts';

/** The same for everyone. `toMove` is whose turn it is at the board, and so whose clock runs. */
export interface View extends ScrabbleView {
  readonly turns: readonly SheetLine[];
  /** Whose turn the next line of the sheet is. */
  readonly toEnter: Seat;
  readonly stoppedAt: number | null;
  /** Turns for which the clock has been passed and which are not on the sheet yet. */
  readonly unentered: number;
  /** The lines whose tiles the board lacks. While there are any, `bagSize` and `rackSizes` are too high. */
  readonly gaps: readonly number[];
  /** By the count of tiles or the run of scoreless turns. Only the table ends the game. */
  readonly seemsOver: boolean;
  readonly source: Source | null;
}

export function view(state: State): View {
  const { setup, turns, result } = state;
  return {
    ...scrabbleView({ ...state, turns: [], openMove: null }, null),
    ...tileCounts(setup, turns),
    turns,
    openMove: state.openMove,
    challengers: challengers(state),
    toEnter: toEnter(state),
    stoppedAt: state.stoppedAt,
    unentered: state.unentered,
    gaps: gapsIn(turns),
    seemsOver: !result && (seatOut(setup, turns) !== null || isAtStandstill(state)),
    source: state.source,
  };
}

function challengers(state: State): Seat[] {
  const move = state.turns[state.openMove ?? -1];
  if (state.result || !move || !('verdict' in move) || move.verdict) return [];
  return stillIn(state).filter((seat) => seat !== move.seat);
}

/** The game as it stood after so many lines, for stepping through it. */
export function viewAfter(game: View, lines: number): View {
  const next = game.turns[lines];
  if (!next) return game;
  const turns = game.turns.slice(0, lines);
  return {
    ...game,
    ...tileCounts(game.setup, turns),
    turns,
    board: boardOf(turns),
    scores: scoresOf(game.setup, turns),
    gaps: gapsIn(turns),
    toMove: next.seat,
    toEnter: next.seat,
    toAct: [next.seat],
    openMove: null,
    challengers: [],
    seemsOver: false,
    result: null,
  };
}
