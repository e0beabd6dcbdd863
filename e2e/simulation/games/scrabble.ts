import { range } from '../../../shared/base/lists.ts';
import { draw } from '../../../shared/base/random.ts';
import { HINT_STEPS } from '../../../shared/core/hints.ts';
import { keyOf } from '../../../shared/grid/grid.ts';
import { rackFace } from '../../../shared/scrabble/board.ts';
import { MAX_SEATS, MULTIPLIERS, RACK_SIZE } from '../../../shared/scrabble/constants.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { Timer } from '../../../shared/scrabble/model.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { randomCommand } from '../../../shared/scrabble/scorekeeper/testing/random-entries.ts';
import type { Turn } from '../../../shared/scrabble/state.ts';
import { randomTiles } from '../../../shared/scrabble/testing/random-play.ts';
import { allTiles } from '../../../shared/words/tile-sets.ts';
import { miscounted, repeats, type GameDriver } from './driver.ts';

const TIMERS: Timer[] = [
  { kind: 'off' },
  { kind: 'off' },
  { kind: 'turn', seconds: 5 },
  { kind: 'turn', seconds: 30 },
  { kind: 'game', minutes: 1 },
];

const mask = (faces: readonly string[]) => faces.map(() => '#');

const chooseRules: GameDriver<Scorekeeper>['choose'] = ({ below, chance, oneOf }) => ({
  options: {
    rules: {
      smallestBagForExchange: oneOf([1, 7, 8]),
      failedChallenge: oneOf(['turn', 'turn', 0, 5, 10]),
      nameBadWords: chance(50),
      standstill: oneOf(['all-pass-twice', 'six-scoreless-turns']),
      leftovers: oneOf(['transfer', 'double']),
      forfeitOnTime: chance(50),
    },
    everySeat: { checkWords: chance(30), timer: oneOf(TIMERS), hints: chance(50), lookUps: chance(50) },
    starter: oneOf([null, below(MAX_SEATS)]),
  },
  seats: range(oneOf([1, 2, 2, 2, 2, 3, 3, 4])).map(() => ({
    checkWords: oneOf([null, null, true, false]),
    timer: chance(25) ? oneOf(TIMERS) : null,
    hints: oneOf([null, true, false]),
    lookUps: oneOf([null, true, false]),
  })),
});

export const scrabble: GameDriver<Scrabble> = {
  choose(rng) {
    const { options, seats } = chooseRules(rng);
    const handicap = () => (rng.chance(20) ? { headStart: rng.below(101), multiplier: rng.oneOf(MULTIPLIERS) } : {});
    return { options: { ...options, short: rng.chance(20) }, seats: seats.map((own) => ({ ...own, ...handicap() })) };
  },

  play(view, seat, { below, chance, oneOf }) {
    const { turn, rack } = view;
    if (chance(0.3)) return { command: { type: 'resign' } };
    if (chance(2.5)) return { command: { type: chance(90) ? 'take-back' : 'stop', turn }, proposed: true };
    if (chance(view.challengers.includes(seat) ? 8 : 1)) return { command: { type: 'challenge', turn } };
    if (!view.toAct.includes(seat) && chance(97)) return undefined;

    if (view.phase === 'going-out') return { command: { type: oneOf(['accept', 'challenge']), turn } };
    if (chance(3)) return { command: { type: 'hint', turn, step: oneOf(HINT_STEPS) } };
    if (chance(4)) return { command: { type: 'pass', turn } };
    if (chance(6)) return { command: { type: 'exchange', turn, tiles: draw(rack!, 1 + below(RACK_SIZE), below) } };
    return { command: { type: 'play', turn, tiles: randomTiles(view, rack!, below) } };
  },

  finishingMove: ({ toAct, phase, turn }, seat) =>
    toAct.includes(seat) ? { command: { type: phase === 'going-out' ? 'accept' : 'pass', turn } } : undefined,

  doubtfulWords({ turns }) {
    const last = turns.at(-1);
    return last?.type === 'played' ? last.score.words.slice(0, 1).map(({ faces }) => faces.join('')) : [];
  },

  tileError({ setup, board, bag, racks }) {
    if (repeats(board.map(keyOf))) return 'Two tiles lie on one square.';
    if (racks.some((rack) => rack.length > RACK_SIZE)) return 'A rack holds too many.';
    return miscounted([board.map(rackFace), bag, ...racks], allTiles(setup.tileSet));
  },

  redact: (state, viewer) => ({
    ...state,
    bag: mask(state.bag),
    racks: state.racks.map((rack, seat) => (seat === viewer ? rack : mask(rack))),
    turns: state.turns.map((turn): Turn => {
      if (turn.type === 'played') return { ...turn, drawn: mask(turn.drawn) };
      return turn.type === 'exchanged' ? { ...turn, drawn: mask(turn.drawn), returned: mask(turn.returned) } : turn;
    }),
  }),
};

export const scorekeeper: GameDriver<Scorekeeper> = {
  choose: chooseRules,
  play: (view, _, { below, chance }) => (chance(60) ? { command: randomCommand(view, below) } : undefined),
  finishingMove: ({ turn, scores }) => ({
    command: { type: 'end', turn, out: null, racks: scores.map(() => []), anyway: true },
  }),
  // The tiles are real, and the table may overrule the count of them.
  tileError: ({ board }) => (repeats(board.map(keyOf)) ? 'Two tiles lie on one square.' : undefined),
  redact: (state) => state,
};
