import { refuse, succeed } from '../../base/result.ts';
import { parserOf } from '../../base/schemas.ts';
import type { Game, Seat } from '../../core/game.ts';
import { rackFace } from '../board.ts';
import { MIN_SCOREKEEPER_SEATS } from '../constants.ts';
import { isAtStandstill } from '../ending.ts';
import { hasHandicap, wayOf } from '../fair-game.ts';
import { config } from '../game.ts';
import type { Options, SeatOptions, Setup } from '../model.ts';
import { setupOf } from '../setup.ts';
import { stillIn } from '../state.ts';
import { recordCategories, stats } from '../stats.ts';
import { settledWord, view as scrabbleView } from '../view.ts';
import { clockDisagrees } from './clock.ts';
import { decide, due } from './decide.ts';
import { scorekeeperSchemas, type Command, type Replay, type View } from './schemas.ts';
import { gapsIn, seatOut, tileCounts } from './sheet.ts';
import { apply, initial, toEnter, type Event, type Refusal, type State } from './state.ts';

export interface Scorekeeper {
  readonly options: Options;
  readonly seatOptions: SeatOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: never;
  readonly replay: Replay;
}

/** Keeps the score and the clock of a game of Scrabble that is played on a real board. */
export const scorekeeper: Game<Scorekeeper> = {
  config: {
    ...config,
    levels: [],
    takesComputers: () => false,
    openToAll: true,
    correctable: true,
    // At a real board the tiles are the table's own affair, and points are given by hand.
    parseOptions(input) {
      const options = config.parseOptions(input);
      return options?.short ? undefined : options;
    },
    parseSeatOptions(input) {
      const own = config.parseSeatOptions(input);
      return own && hasHandicap(own) ? undefined : own;
    },
    setup: (options, seats, words) =>
      seats.length < MIN_SCOREKEEPER_SEATS
        ? refuse({ code: 'too-few-players', limit: MIN_SCOREKEEPER_SEATS })
        : succeed(setupOf(options, seats, words)),
  },
  start: { type: 'start' },
  initial,
  parseCommand: parserOf(scorekeeperSchemas.command),
  decide,
  apply,
  view,
  due,
  stats: (state) => ({
    ...stats(state, wayOf(state.setup, state.source?.handicap)),
    source: state.source && { title: state.source.title },
  }),
  recordCategories,
  tracks: { turns: true, bonuses: true },
  replay: (state) => ({ of: 'board', game: view(state), racks: state.turns.map(({ rack }) => rack ?? null) }),
  settledWord: (state) => settledWord(view(state)),
  realBoard: ({ setup, board }) => ({
    tileSet: setup.tileSet,
    before: board.map((tile) => ({ row: tile.row, col: tile.col, face: rackFace(tile) })),
  }),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: state.phase === 'playing' ? [state.toMove] : [],
    scores: state.scores,
    timed: state.stoppedAt === null,
    hintsAsked: [],
    standings: state.result?.standings ?? null,
  }),
};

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
    undo: state.past.at(-1)?.step ?? null,
    redo: state.future.at(-1)?.step ?? null,
    earlierResult: state.earlierResult,
    clockDisagrees: clockDisagrees(state),
  };
}

function challengers(state: State): Seat[] {
  const move = state.turns[state.openMove ?? -1];
  if (state.result || !move || !('verdict' in move) || move.verdict) return [];
  return stillIn(state).filter((seat) => seat !== move.seat);
}
