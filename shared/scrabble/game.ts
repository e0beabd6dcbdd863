import type { Game } from '../core/game.ts';
import { apply } from './apply.ts';
import { config } from './box.ts';
import { recordCategories, stats } from './chronicle.ts';
import { parseCommand } from './commands.ts';
import { decide, due } from './decide.ts';
import { initial, stillIn, toAct } from './state.ts';
import type { Scrabble } from './types.ts';
import { view } from './view.ts';

export const scrabble: Game<Scrabble> = {
  config,
  start: { type: 'start' },
  initial,
  parseCommand,
  decide,
  apply,
  view,
  due,
  stats,
  recordCategories,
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
