import { describe, expect, test } from 'vitest';
import { PRESETS } from './setup.ts';
import { Table, type TableOptions } from './testing/table.ts';

/** Seat 0 has put down its last tiles, for 10 points. The other racks are worth 10, 5 and 1. */
function goneOut(word: string, options: TableOptions = {}): Table {
  const table = new Table({ racks: ['CAT', 'Q', 'DOG', 'E?'], bag: '', ...options });
  table.play(`8H ${word}`);
  return table;
}

describe('going out', () => {
  test('ends the game once every opponent has accepted', () => {
    const table = goneOut('CAT');
    table.say(1, 'accept');
    table.say(3, 'accept');
    expect(table.state.phase).toBe('going-out');
    expect(table.say(1, 'challenge')).toEqual({ code: 'nothing-to-challenge' });
    expect(table.say(0, 'accept')).toEqual({ code: 'nothing-to-accept' });
    table.say(2, 'accept');
    expect(table.state).toMatchObject({ scores: [26, -10, -5, -1], result: { ending: { how: 'went-out', seat: 0 } } });
    expect(table.ranks()).toEqual([1, 4, 3, 2]);
  });

  test('four players; one goes out and a challenge fails: the game ends once, with three racks credited', () => {
    const table = goneOut('CAT');
    table.say(2, 'challenge');
    expect(table.say(3, 'challenge')).toEqual({ code: 'not-in-play' });
    expect(table.events.filter(({ type }) => type === 'ended')).toHaveLength(1);
    expect(table.state.scores).toEqual([26, -10, -5, -1]);
  });

  test('the points for a failed last challenge count', () => {
    const table = goneOut('CAT', { rules: { failedChallenge: 5 } });
    table.say(2, 'challenge');
    expect(table.state.result?.tallies[0]).toEqual({ before: 15, rack: [], leftovers: 16, overtime: 0, total: 31 });
  });

  test.each(['accept', 'challenge'] as const)(
    'the next player owes a turn when someone goes out: nobody can move, and their %s ends the game',
    (answer) => {
      const table = new Table({ racks: ['CATE', 'S', 'Q'], bag: '' });
      table.play('8H CAT');
      table.say(2, 'challenge');
      table.play('8K S');
      expect(table.state.turnsOwed).toEqual([0, 0, 1]);
      for (const seat of [0, 1, 2]) expect(table.say(seat, 'pass')).toEqual({ code: 'last-play-waits' });
      table.say(0, 'accept');
      table.say(2, answer);
      expect(table.state).toMatchObject({ phase: 'ended', scores: [9, 17, -10] });
    },
  );

  test('the going-out play is challenged off: play goes on with that rack restored', () => {
    const table = goneOut('TAC');
    table.say(1, 'accept');
    table.say(3, 'challenge');
    expect(table.state).toMatchObject({ phase: 'playing', toMove: 1, scores: [0, 0, 0, 0], accepted: [] });
    expect(table.rack(0)).toBe('ACT');
  });

  test('can be taken back', () => {
    const table = goneOut('TAC');
    table.agree('take-back');
    expect(table.play('8H CAT', 0)).toBeUndefined();
  });

  test('stands if the table agrees to stop, so an opponent who has gone home does not hold it up', () => {
    const table = goneOut('CAT');
    table.agree('stop');
    expect(table.state).toMatchObject({ scores: [26, -10, -5, -1], result: { ending: { how: 'went-out' } } });
  });

  test('with checked words needs nobody to accept it', () => {
    expect(goneOut('CAT', { preset: PRESETS.family }).state.phase).toBe('ended');
    expect(goneOut('CAT', { racks: ['CAT'] }).state).toMatchObject({ phase: 'ended', scores: [10] });
  });

  test('under Club rules gains double, and nobody loses', () => {
    const table = goneOut('CAT', { preset: PRESETS.club });
    table.say(1, 'challenge');
    expect(table.state.scores).toEqual([42, 0, 0, 0]);
  });

  test('is not the end while the bag has a tile', () => {
    expect(goneOut('CAT', { bag: 'X' }).state.phase).toBe('playing');
  });
});

describe('a standstill', () => {
  test.each([1, 2, 3, 4])('comes when all %i have passed twice running', (players) => {
    const table = new Table({ players });
    table.pass(2 * players - 1);
    expect(table.state.phase).toBe('playing');
    table.pass();
    expect(table.state.result?.ending).toEqual({ how: 'all-pass-twice' });
  });

  test.each<[string, (table: Table) => unknown]>([
    ['an exchange', (table) => table.exchange('D')],
    ['a play that is challenged off', (table) => table.play('8H GOD') ?? table.say(0, 'challenge')],
  ])('of passes is broken by %s', (_, move) => {
    const table = new Table({ racks: ['CAT', 'DOG'] });
    table.pass(3);
    move(table);
    table.pass(3);
    expect(table.state.phase).toBe('playing');
  });

  test('of passes is neither helped nor broken by a turn sat out', () => {
    const table = new Table({ racks: ['CATS', 'DOG'] });
    table.play('8H CAT');
    table.say(1, 'challenge');
    table.pass(3);
    expect(table.state.phase).toBe('playing');
    table.pass();
    expect(table.state.result?.ending).toEqual({ how: 'all-pass-twice' });
  });

  test('of six scoreless turns counts a play worth nothing, however many are playing', () => {
    const table = new Table({ racks: ['??A', 'E', 'I', 'O'], rules: { standstill: 'six-scoreless-turns' } });
    table.play('8H at');
    table.pass(4);
    expect(table.state.phase).toBe('playing');
    table.pass();
    expect(table.state.result?.ending).toEqual({ how: 'six-scoreless-turns' });
  });

  test('of six scoreless turns counts passes, exchanges, lost turns and plays challenged off', () => {
    const table = new Table({ racks: ['CATEEEE', 'DOGIIII'], rules: { standstill: 'six-scoreless-turns' } });
    table.play('8H CAT');
    table.say(1, 'challenge');
    table.exchange('E');
    table.pass(3);
    table.play('8K E');
    expect(table.state.phase).toBe('playing');
    table.say(1, 'challenge');
    expect(table.state.result?.ending).toEqual({ how: 'six-scoreless-turns' });
  });

  test.each(['transfer', 'double'] as const)('costs each player their own tiles, under the %s rule', (leftovers) => {
    const table = new Table({ racks: ['CAT', 'Q?'], rules: { leftovers } });
    table.agree('stop');
    expect(table.state).toMatchObject({ scores: [-5, -10], result: { ending: { how: 'agreed' } } });
  });
});

describe('the winner', () => {
  test.each([
    { left: 'QD', scores: [-2, -1], ranks: [2, 1], why: 'most points, after the tiles left' },
    { left: 'QE', scores: [-1, -1], ranks: [1, 2], why: 'in a tie, most points before the tiles left' },
  ])('$why', ({ left, scores, ranks }) => {
    const table = new Table({ racks: [`CAT${left}`, 'E'], bag: '' });
    table.play('8H CAT');
    table.agree('stop');
    expect([table.state.scores, table.ranks()]).toEqual([scores, ranks]);
  });

  test('in a tie made by overtime, is whoever led before it', () => {
    const table = new Table({ racks: ['CATE', 'A'], bag: '', preset: PRESETS.club });
    table.wait(25 * 60 + 1);
    table.play('8H CAT');
    table.agree('stop');
    expect([table.state.scores, table.ranks()]).toEqual([
      [-1, -1],
      [1, 2],
    ]);
  });

  test('is shared if that ties too', () => {
    const table = new Table({ racks: ['A', 'Q', 'E'] });
    table.agree('stop');
    expect(table.ranks()).toEqual([1, 3, 1]);
  });
});

describe('resigning', () => {
  test('returns the tiles to the bag, and the others play on', () => {
    const table = new Table({ racks: ['CAT', 'DOG', 'Q'], bag: '' });
    table.say(0, 'resign');
    expect(table.state.bag).toEqual(['C', 'A', 'T']);
    expect(table.say(0, 'resign')).toEqual({ code: 'you-resigned' });
    table.pass(4);
    expect(table.sheet()).toEqual(['0 resigned', '1 passed', '2 passed', '1 passed', '2 passed']);
    expect([table.state.scores, table.ranks()]).toEqual([
      [0, -5, -10],
      [3, 1, 2],
    ]);
  });

  test('refills an empty bag, so that the next to lay their last tile draws and is not out', () => {
    const table = new Table({ racks: ['CAT', 'DOG', 'Q'], bag: '' });
    table.say(2, 'resign');
    table.play('8H CAT');
    expect([table.state.phase, table.rack(0)]).toEqual(['playing', 'Q']);
  });

  test('gives the game to the last player left, whatever the score', () => {
    const table = new Table({ racks: ['CATS', 'DOG'] });
    table.play('8H CAT');
    table.say(0, 'resign');
    expect(table.state).toMatchObject({ scores: [10, 0], result: { ending: { how: 'resignation' } } });
    expect(table.ranks()).toEqual([2, 1]);
  });

  test('alone is no win', () => {
    const table = new Table({ players: 1 });
    table.say(0, 'resign');
    expect(table.ranks()).toEqual([2]);
  });
});
