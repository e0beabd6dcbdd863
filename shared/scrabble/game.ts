import type { Game } from '../core/game.ts';
import { apply } from './apply.ts';
import { box } from './box.ts';
import { chronicle, contestsShown } from './chronicle.ts';
import { parseCommand } from './commands.ts';
import { decide, due } from './decide.ts';
import { initial, stillIn, toAct } from './state.ts';
import type { Scrabble } from './types.ts';
import { view } from './view.ts';

export const scrabble: Game<Scrabble> = {
  box,
  start: { type: 'start' },
  initial,
  parse: parseCommand,
  decide,
  apply,
  view,
  due,
  chronicle,
  contestsShown,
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
