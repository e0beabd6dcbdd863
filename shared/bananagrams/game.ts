import type { Game } from '../core/game.ts';
import { apply } from './apply.ts';
import { config } from './box.ts';
import { recordCategories, stats } from './chronicle.ts';
import { parseCommand } from './commands.ts';
import { decide, due } from './decide.ts';
import { ghostRace } from './ghost.ts';
import { isOnlyProgress } from './progress.ts';
import { rejudge } from './rejudge.ts';
import { initial, stillIn, toAct } from './state.ts';
import type { Bananagrams } from './types.ts';
import { view } from './view.ts';

export const bananagrams: Game<Bananagrams> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand,
  decide,
  apply,
  view,
  due,
  ghostRace,
  stats,
  recordCategories,
  isOnlyProgress,
  rejudge,
  barredFromDictionary: (state) =>
    state.setup.rules.checking === 'live' || state.phase === 'review' || state.phase === 'between-rounds'
      ? []
      : stillIn(state),
  summary: (state) => ({
    stillIn: stillIn(state),
    toAct: toAct(state),
    scores: null,
    timed: state.setup.rules.way !== 'cooperative',
    hintsAsked: state.hintsAsked,
    standings: state.result?.standings ?? null,
  }),
};
