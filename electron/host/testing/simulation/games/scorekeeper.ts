import { keyOf } from '../../../../../shared/grid/grid.ts';
import type { Scorekeeper } from '../../../../../shared/scrabble/scorekeeper/game.ts';
import { randomCommand } from '../../../../../shared/scrabble/scorekeeper/testing/random-entries.ts';
import { repeats, type GameDriver } from './pastime.ts';
import { scrabble } from './scrabble.ts';

export const scorekeeper: GameDriver<Scorekeeper> = {
  choose: scrabble.choose,
  play: (view, _, { below, chance }) => (chance(60) ? { command: randomCommand(view, below) } : undefined),
  finishingMove: ({ turn, scores }) => ({
    command: { type: 'end', turn, out: null, racks: scores.map(() => []), anyway: true },
  }),
  // The tiles are real, and the table may overrule the count of them.
  tileError: ({ board }) => (repeats(board.map(keyOf)) ? 'Two tiles lie on one square.' : undefined),
  redact: (state) => state,
};
