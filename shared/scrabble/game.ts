import { succeed } from '../base/result.ts';
import { parserOf } from '../base/schemas.ts';
import { renumbered, type Game, type GameConfig } from '../core/game.ts';
import type { ShownHint } from './advice.ts';
import { apply } from './apply.ts';
import { MAX_SEATS } from './constants.ts';
import { decide, due } from './decide.ts';
import type { Event, Refusal } from './events.ts';
import { LEVEL_IDS } from './levels.ts';
import type { Options, SeatOptions, Setup } from './model.ts';
import { wordsToMark } from './moves.ts';
import { scrabbleSchemas, type Command, type Replay, type View } from './schemas.ts';
import { PRESETS, setupOf } from './setup.ts';
import { initial, stillIn, toAct, type State } from './state.ts';
import { recordCategories, stats } from './stats.ts';
import { replay, settledWord, view } from './view.ts';

export interface Scrabble {
  readonly options: Options;
  readonly seatOptions: SeatOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: ShownHint;
  readonly replay: Replay;
}

export const config: GameConfig<Scrabble> = {
  mostSeats: MAX_SEATS,
  defaultOptions: { ...PRESETS.classic, starter: null },
  defaultSeatOptions: { checkWords: null, timer: null, lookUps: null, hints: null },
  optionsToKeep: (options) => ({ ...options, starter: null }),
  optionsWithout: (options, left) => ({ ...options, starter: renumbered(options.starter, left) }),
  levels: LEVEL_IDS,
  takesComputers: () => true,
  sharesDevice: () => true,
  waitsForVotes: true,
  parseOptions: parserOf(scrabbleSchemas.options),
  parseSeatOptions: parserOf(scrabbleSchemas.seatOptions),
  setup: (chosen, seats, words) => succeed(setupOf(chosen, seats, words)),
};

export const scrabble: Game<Scrabble> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand: parserOf(scrabbleSchemas.command),
  decide,
  apply,
  view,
  due,
  stats,
  tracks: { turns: true, bonuses: true },
  replay,
  recordCategories,
  wordsToMark,
  leave: ({ phase, turn }) => (phase === 'going-out' ? { type: 'accept', turn } : { type: 'resign' }),
  settledWord: (state) => settledWord(view(state, null)),
  barredFromDictionary: (state) => stillIn(state).filter((seat) => !state.setup.seats[seat]?.lookUps),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: toAct(state),
    scores: state.scores,
    timed: state.setup.seats.some(({ timer }) => timer.kind !== 'off'),
    hintsAsked: state.hintsAsked,
    standings: state.result?.standings ?? null,
  }),
};
