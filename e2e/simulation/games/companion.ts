import type { Companion } from '../../../shared/bananagrams/companion/game.ts';
import type { Move, Options, View } from '../../../shared/bananagrams/companion/schemas.ts';
import { BUNCH_SIZES, MAX_SEATS, ROTTENS, STALEMATES, WAYS } from '../../../shared/bananagrams/constants.ts';
import { range } from '../../../shared/base/lists.ts';
import { draw } from '../../../shared/base/random.ts';
import type { Rng } from '../../harness/rng.ts';
import { randomHandicap, randomSeatCount } from './bananagrams.ts';
import type { GameDriver } from './driver.ts';

const LINES = ['cat', 'banana split', 'dog, zebra', 'ñu', 'mñx 4', ''];

export const companion: GameDriver<Companion> = {
  choose: (rng) => ({
    options: randomOptions(rng),
    seats: range(randomSeatCount(rng)).map(() => randomHandicap(rng)),
  }),
  play: (view, _, rng) => (rng.chance(60) ? { command: { ...moveIn(view, rng), step: view.step } } : undefined),
  finishingMove: ({ step }) => ({ command: { type: 'finish', step } }),
  // The tiles are real, and none is counted or hidden.
  tileError: () => undefined,
  redact: (state) => state,
};

function randomOptions({ below, oneOf }: Rng): Options {
  const [way, rotten, stalemate] = [oneOf(WAYS), oneOf(ROTTENS), oneOf(STALEMATES)];
  return { way, rotten, stalemate, bunchSize: oneOf(BUNCH_SIZES), soloist: below(MAX_SEATS) };
}

function moveIn({ stage, wins }: View, rng: Rng): Move {
  const { below, chance, oneOf } = rng;
  const seats = draw(range(wins.length), 1 + below(2), below);
  const moves: Record<View['stage']['name'], Move[]> = {
    ready: [{ type: 'count-down' }, { type: 'plan', options: randomOptions(rng) }, { type: 'count-words', count: 9 }],
    countdown: [{ type: 'bananas' }],
    playing: [{ type: 'bananas' }, { type: oneOf(['bananas', 'stop', 'take-win']) }],
    called: [{ type: 'name-callers', seats }],
    inspection: [{ type: 'judge', line: oneOf(LINES) }, { type: 'pass' }, { type: 'rotten' }],
    comparison: [
      { type: 'compare', lines: wins.map(() => oneOf(LINES)) },
      { type: 'award', seats },
    ],
  };
  if (chance(5)) return { type: 'undo' };
  return oneOf(chance(95) ? moves[stage.name] : Object.values(moves).flat());
}
