import { refuse, succeed } from '../../base/result.ts';
import type { Game } from '../../core/game.ts';
import { config } from '../game.ts';
import { setupOf } from '../setup.ts';
import { stillIn } from '../state.ts';
import { stats } from '../stats.ts';
import { parseCommand } from './commands.ts';
import { decide } from './decide.ts';
import { FEWEST_SEATS } from './limits.ts';
import { apply, initial } from './state.ts';
import type { Scorekeeper } from './types.ts';
import { view } from './view.ts';

/** Keeps the score and the clock of a game of Scrabble that is played on a real board. */
export const scorekeeper: Game<Scorekeeper> = {
  config: {
    ...config,
    levels: [],
    takesComputers: () => false,
    openToAll: true,
    correctable: true,
    setup: (options, seats, words) =>
      seats.length < FEWEST_SEATS
        ? refuse({ code: 'too-few-players', limit: FEWEST_SEATS })
        : succeed(setupOf(options, seats, words)),
  },
  start: { type: 'start' },
  initial,
  parseCommand,
  decide,
  apply,
  view,
  // A turn limit that runs out is for the table to act on.
  due: () => undefined,
  stats: (state) => ({ ...stats(state), source: state.source && { title: state.source.title } }),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: state.phase === 'playing' ? [state.toMove] : [],
    scores: state.scores,
    timed: state.stoppedAt === null,
    hintsAsked: [],
    standings: state.result?.standings ?? null,
  }),
};
