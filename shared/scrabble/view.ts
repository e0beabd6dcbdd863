import { itemAt } from '../base/lists.ts';
import type { Seat, Viewer } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import type { Passed, Resigned, TurnLost, Verdict } from './events.ts';
import { challengers, toAct, type Play, type State, type Turn } from './state.ts';

/** Beside a real board: a play of which only the score is known. */
export interface Scored {
  readonly type: 'scored';
  readonly seat: Seat;
  readonly points: number;
  readonly verdict: Verdict | null;
}

/** Beside a real board: points given or taken, at no cost of a turn. */
export interface Adjusted {
  readonly type: 'adjusted';
  readonly seat: Seat;
  readonly points: number;
}

/** A line of the score sheet, less the tiles that were drawn or given back. */
export type PublicTurn =
  | Omit<Play, 'drawn'>
  | { readonly type: 'exchanged'; readonly seat: Seat; readonly count: number }
  | Passed
  | TurnLost
  | Resigned
  | Scored
  | Adjusted;

type Public =
  | 'setup'
  | 'phase'
  | 'board'
  | 'scores'
  | 'draws'
  | 'openMove'
  | 'turn'
  | 'toMove'
  | 'since'
  | 'timeUsed'
  | 'turnsOwed'
  | 'resigned'
  | 'hintsTaken'
  | 'result';

export interface View extends Pick<State, Public> {
  /** The viewer's own tiles. The public has none. */
  readonly rack: readonly Face[] | null;
  readonly rackSizes: readonly number[];
  readonly bagSize: number;
  readonly turns: readonly PublicTurn[];
  readonly toAct: readonly Seat[];
  readonly challengers: readonly Seat[];
  /** Beside a real board, the clocks can be stopped while the game goes on. */
  readonly stoppedAt?: number | null;
}

export function view(state: State, viewer: Viewer): View {
  return {
    setup: state.setup,
    phase: state.phase,
    board: state.board,
    scores: state.scores,
    draws: state.draws,
    openMove: state.openMove,
    turn: state.turn,
    toMove: state.toMove,
    since: state.since,
    timeUsed: state.timeUsed,
    turnsOwed: state.turnsOwed,
    resigned: state.resigned,
    hintsTaken: state.hintsTaken,
    result: state.result,
    rack: viewer === null ? null : itemAt(state.racks, viewer),
    rackSizes: state.racks.map((rack) => rack.length),
    bagSize: state.bag.length,
    turns: state.turns.map(publicTurn),
    toAct: toAct(state),
    challengers: challengers(state),
  };
}

function publicTurn(turn: Turn): PublicTurn {
  const { seat } = turn;
  switch (turn.type) {
    case 'played':
      return { type: 'played', seat, at: turn.at, tiles: turn.tiles, score: turn.score, verdict: turn.verdict };
    case 'exchanged':
      return { type: 'exchanged', seat, count: turn.returned.length };
    case 'passed':
      return { type: 'passed', seat, timedOut: turn.timedOut };
    case 'turn-lost':
    case 'resigned':
      return { type: turn.type, seat };
  }
}
