import { describe, expect, test } from 'vitest';
import { config, scrabble } from './game.ts';
import { PRESETS } from './setup.ts';
import { Table } from './testing/table.ts';

const halfMinute = { timer: { kind: 'turn', seconds: 30 } } as const;

describe('a turn limit', () => {
  test('is off by default', () => {
    const { state } = new Table();
    expect([scrabble.due(state), scrabble.summary(state).timed]).toEqual([undefined, false]);
  });

  test('passes the turn when it runs out, for the players who have one', () => {
    const table = new Table({ seats: [halfMinute, {}] });
    const rack = table.rack(0);
    table.wait(29.999);
    expect(table.send({ kind: 'host' }, { type: 'time-up' })).toEqual({ code: 'not-yours-to-do' });
    table.wait(3600);
    expect(table.state.turns).toEqual([{ type: 'passed', seat: 0, timedOut: true }]);
    expect(table.rack(0)).toBe(rack);
    table.pass();
    expect(scrabble.due(table.state)?.at).toBe(table.now + 30_000);
  });

  test('for the whole table ends a game that nobody plays', () => {
    const table = new Table({
      preset: { ...PRESETS.classic, everySeat: { ...PRESETS.classic.everySeat, ...halfMinute } },
    });
    table.wait(3600);
    expect(table.state.result).toMatchObject({ time: 120_000, ending: { how: 'all-pass-twice' } });
  });

  test('starts again when the last play comes off the board', () => {
    const table = new Table({ racks: ['CATS', 'DOG'], seats: [{}, halfMinute] });
    table.play('8H TAC');
    table.wait(20);
    table.say(1, 'challenge');
    expect(scrabble.due(table.state)?.at).toBe(50_000);
  });

  test('accepts a going-out play for a player who lets it run out', () => {
    const table = new Table({ racks: ['CAT', 'DOG', 'Q'], bag: '', seats: [{}, halfMinute, {}] });
    table.play('8H CAT');
    table.wait(3600);
    expect(scrabble.summary(table.state).toAct).toEqual([2]);
  });
});

describe('a game clock', () => {
  test.each([
    { over: 0, points: 0 },
    { over: 0.001, points: -10 },
    { over: 60, points: -10 },
    { over: 60.001, points: -20 },
  ])('$over seconds over 25 minutes gives $points', ({ over, points }) => {
    const table = new Table({ racks: ['A', 'E'], preset: PRESETS.club });
    table.wait(1000);
    table.pass();
    table.wait(700);
    table.pass();
    table.wait(500 + over);
    table.agree('stop');
    expect(table.state.scores).toEqual([points - 1, -1]);
  });

  test('stops when the last tile goes down', () => {
    const table = new Table({ racks: ['CAT', 'DOG'], bag: '', preset: PRESETS.club });
    table.wait(5);
    table.play('8H CAT');
    table.wait(3600);
    table.say(1, 'accept');
    expect(table.state.timeUsed).toEqual([5000, 0]);
  });
});

describe('a forfeit on time', () => {
  const preset = { ...PRESETS.club, rules: { ...PRESETS.club.rules, forfeitOnTime: true } };

  test('is off in every preset, and in options that do not name it', () => {
    expect(scrabble.due(new Table({ preset: PRESETS.club }).state)).toBeUndefined();
    expect(config.parseOptions(config.defaultOptions)?.rules).not.toHaveProperty('forfeitOnTime');
  });

  test('ends the game at ten minutes over, with that player last and no leftovers counted', () => {
    const table = new Table({ racks: ['CAT', 'DOG'], preset });
    table.wait(60);
    table.pass();
    table.wait(26 * 60);
    table.pass();
    table.wait(34 * 60 - 1);
    expect(table.state.result).toBeNull();
    table.wait(3600);
    expect(table.state.result).toMatchObject({
      time: 61 * 60_000,
      ending: { how: 'resignation', forfeit: 0 },
      standings: [
        { seat: 1, rank: 1, score: -10 },
        { seat: 0, rank: 2, score: -100 },
      ],
    });
  });

  test('is no win for a lone player, and sets no best game', () => {
    const table = new Table({ players: 1, preset });
    table.wait(3600);
    expect([table.state.result?.standings, scrabble.stats(table.state).records]).toMatchObject([[{ rank: 2 }], []]);
  });
});

describe('the options', () => {
  test.each([
    ['classic', 8, 'all-pass-twice', 'transfer', false, { kind: 'off' }],
    ['family', 8, 'all-pass-twice', 'transfer', true, { kind: 'off' }],
    ['club', 7, 'six-scoreless-turns', 'double', false, { kind: 'game', minutes: 25 }],
  ] as const)('of %s are saved as values', (name, smallestBagForExchange, standstill, leftovers, checkWords, timer) => {
    expect(new Table({ preset: PRESETS[name] }).state.setup).toMatchObject({
      rules: { smallestBagForExchange, standstill, leftovers, failedChallenge: 'turn', nameBadWords: false },
      seats: Array(2).fill({ checkWords, timer, lookUps: name === 'family', hints: name === 'family' }),
    });
  });

  test.each([
    { starter: 4 },
    { rules: { ...PRESETS.classic.rules, failedChallenge: 500 } },
    { everySeat: { checkWords: false, timer: { kind: 'turn', seconds: 0 } } },
  ])('refuse %j', (change) => {
    expect(config.parseOptions({ ...config.defaultOptions, ...change })).toBeUndefined();
  });
});
