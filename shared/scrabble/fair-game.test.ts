import { expect, test } from 'vitest';
import { scrabble } from './game.ts';
import { scorekeeper } from './scorekeeper/game.ts';
import { PRESETS } from './setup.ts';
import { Table } from './testing/table.ts';

test.each([
  { multiplier: 1, play: '8G JOG', scores: [22, 0] },
  { multiplier: 1.5, play: '8G JOG', scores: [33, 0] },
  { multiplier: 2, play: '8G JOG', scores: [44, 0] },
] as const)('JOG, for 22, counted $multiplier times', ({ multiplier, play, scores }) => {
  const table = new Table({ racks: ['JOGSEEE', 'SAAAAAA'], seats: [{ multiplier }] });
  table.play(play);
  expect(table.state.scores).toEqual(scores);
  table.play('8G JOGS');
  expect(table.state.scores[1]).toBe(12);
  expect(table.replayed()).toEqual(table.state);
});

test('a half is rounded up, and the bonus is multiplied with the rest', () => {
  const table = new Table({ racks: ['RETAINS', 'OEEEEEE'], seats: [{ multiplier: 2 }, { multiplier: 1.5 }] });
  table.play('8H RETAINS');
  table.play('J8 TO');
  expect(table.state.turns).toMatchObject([
    { score: { bonus: 50, total: 132, multiplied: { by: 2, from: 66 } } },
    { score: { total: 3, multiplied: { by: 1.5, from: 2 } } },
  ]);

  const odd = new Table({ racks: ['GOEEEEE', 'DAAAAAA'], seats: [{}, { multiplier: 1.5 }], isWord: () => true });
  odd.play('8G GO');
  odd.play('8G GOD');
  expect(odd.state.turns.at(-1)).toMatchObject({ score: { total: 8, multiplied: { from: 5 } } });
});

test('a take-back and a challenge remove all that the play counted for, and leave the head start', () => {
  const table = new Table({ racks: ['JOGSEEE', 'SAAAAAA'], seats: [{ headStart: 50, multiplier: 2 }] });
  expect(table.state.scores).toEqual([50, 0]);
  table.play('8G JOG');
  table.agree('take-back');
  expect(table.state.scores).toEqual([50, 0]);
  table.play('8G GOJ');
  expect(table.state.scores).toEqual([94, 0]);
  table.say(1, 'challenge');
  expect(table.state.scores).toEqual([50, 0]);
});

test('leftovers and a challenge bonus count once', () => {
  const seats = [{ multiplier: 2 }, { multiplier: 2, headStart: 100 }] as const;
  const table = new Table({ racks: ['JOG', 'QA'], bag: '', seats, rules: { failedChallenge: 5 } });
  table.play('8G JOG');
  table.say(1, 'challenge');
  expect(table.state.result?.tallies).toMatchObject([
    { before: 49, leftovers: 11, total: 60 },
    { before: 100, leftovers: -11, total: 89 },
  ]);
  expect(table.ranks()).toEqual([2, 1]);
});

test('a short game has half of each letter, rounded up, and one blank', () => {
  expect(new Table({ short: true }).allTiles()).toBe('?AAAAABCDDEEEEEEFGGHIIIIIJKLLMNNNOOOOPQRRRSSTTTUUVWXYZ');
});

test.each([
  { wanted: {}, way: null, variety: 'rivals' },
  { wanted: { short: false, seats: [{ headStart: 0, multiplier: 1 }] }, way: null, variety: 'rivals' },
  { wanted: { short: true }, way: 'short', variety: 'rivals-short' },
  { wanted: { seats: [{}, { headStart: 1 }] }, way: 'handicap', variety: 'rivals-handicap' },
  { wanted: { short: true, seats: [{ multiplier: 2 }] }, way: 'short-handicap', variety: 'rivals-short-handicap' },
] as const)('every seat’s records enter $variety', ({ wanted, way, variety }) => {
  const table = new Table({ racks: ['JOGAEEE', 'SAAAIII'], ...wanted });
  table.play('8G JOG');
  table.agree('stop');
  const stats = scrabble.stats(table.state);
  const any = variety.replace('rivals', 'any');
  expect(stats.way).toBe(way);
  expect(stats.records.map(({ contest }) => contest)).toEqual(
    [`${variety}/score`, `${any}/play`, `${any}/word`, `${variety}/score`].map((end) => `scrabble/${end}`),
  );
});

test.each([{ headStart: -1 }, { headStart: 501 }, { headStart: 2.5 }, { multiplier: 3 }, { multiplier: '2' }])(
  '%j is no handicap',
  (own) => {
    expect(scrabble.config.parseSeatOptions({ ...scrabble.config.defaultSeatOptions, ...own })).toBeUndefined();
  },
);

test('the scorekeeper refuses what it would not count', () => {
  const { config } = scorekeeper;
  expect(config.parseSeatOptions({ ...config.defaultSeatOptions, multiplier: 2 })).toBeUndefined();
  expect(config.parseOptions({ ...PRESETS.classic, starter: null, short: true })).toBeUndefined();
});
