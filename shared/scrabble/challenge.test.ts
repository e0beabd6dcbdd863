import { describe, expect, test } from 'vitest';
import { sorted, Table } from './testing/table.ts';
import { view } from './view.ts';

const two = ['CATSEE?', 'DOGSIIU'];
const three = [...two, 'SOLVERN'];

describe('a challenge of a phony', () => {
  test('a word is challenged off: rack and bag are restored, a blank is bare again, and the turn is lost', () => {
    const table = new Table({ racks: two });
    const bag = sorted(table.state.bag);
    table.play('8H TAc');
    table.say(1, 'challenge');
    expect(table.state).toMatchObject({ board: [], scores: [0, 0], toMove: 1, turnsOwed: [0, 0] });
    expect([table.rack(0), sorted(table.state.bag)]).toEqual(['?ACEEST', bag]);
    for (const viewer of [0, 1, null]) expect(view(table.state, viewer)).toEqual(view(table.replayed(), viewer));
  });

  test('after the first word comes off, the next must cover the star', () => {
    const table = new Table({ racks: two });
    table.play('8H TAC');
    table.say(1, 'challenge');
    expect(table.play('9H DOG')).toEqual({ code: 'misses-the-star' });
    table.play('8H DOG');
    expect(table.state.scores).toEqual([0, 10]);
  });

  test.each([
    { nameBadWords: false, named: [] },
    { nameBadWords: true, named: ['CATG'] },
  ])('one bad cross word takes the whole play off, naming $named', ({ nameBadWords, named }) => {
    const table = new Table({ racks: two, rules: { nameBadWords } });
    table.play('8H CAT');
    table.play('K8 GO');
    table.say(0, 'challenge');
    expect(table.state.board).toHaveLength(3);
    expect(view(table.state, null).turns[1]).toMatchObject({ verdict: { by: 0, good: false, named } });
  });

  test('by a later seat leaves the turn with the next one', () => {
    const table = new Table({ racks: three });
    table.play('8H TAC');
    table.say(2, 'challenge');
    expect(table.state).toMatchObject({ board: [], toMove: 1 });
  });

  test('still works when its player has resigned since: the tiles go to the bag', () => {
    const table = new Table({ racks: three });
    const tiles = table.allTiles();
    table.play('8H TAc');
    table.say(0, 'resign');
    expect(table.say(2, 'challenge')).toBeUndefined();
    expect(table.state).toMatchObject({ board: [], scores: [0, 0, 0], toMove: 1 });
    expect([table.rack(0), table.allTiles()]).toEqual(['', tiles]);
  });
});

describe('a challenge of good words', () => {
  test.each([
    { failedChallenge: 'turn', score: 10, toMove: 0 },
    { failedChallenge: 0, score: 10, toMove: 1 },
    { failedChallenge: 5, score: 15, toMove: 1 },
    { failedChallenge: 10, score: 20, toMove: 1 },
  ] as const)('at a cost of $failedChallenge leaves $score points', ({ failedChallenge, score, toMove }) => {
    const table = new Table({ racks: two, rules: { failedChallenge } });
    table.play('8H CAT');
    table.say(1, 'challenge');
    expect(table.state).toMatchObject({ scores: [score, 0], toMove, turnsOwed: [0, 0] });
  });

  test('costs one turn, however many words were judged, when that turn comes', () => {
    const table = new Table({ racks: three });
    table.play('8H CAT');
    table.play('K8 SO');
    table.say(0, 'challenge');
    table.pass(4);
    expect(table.sheet().slice(2)).toEqual(['2 passed', '0 turn-lost', '1 passed', '2 passed', '0 passed']);
  });

  test('can be made by a player who has just sat out, who then owes another turn', () => {
    const table = new Table({ racks: three });
    table.play('8H CAT');
    table.say(2, 'challenge');
    table.play('K8 SO');
    expect(table.sheet().at(-1)).toBe('2 turn-lost');
    table.say(2, 'challenge');
    expect(table.state).toMatchObject({ toMove: 0, turnsOwed: [0, 0, 1] });
  });

  test('a challenge fails with the bag empty and tiles on every rack: play goes on', () => {
    const table = new Table({ racks: two, bag: '' });
    table.play('8H CAT');
    table.say(1, 'challenge');
    expect(table.state.phase).toBe('playing');
    expect(table.play('8K S', 0)).toBeUndefined();
  });
});

describe('there is nothing to challenge', () => {
  test.each<[string, (table: Table) => unknown, number]>([
    ['in your own play', () => undefined, 0],
    ['after the next pass', (table) => table.pass(), 2],
    ['after the next exchange', (table) => table.exchange('D'), 2],
    ['after the first claim', (table) => table.say(1, 'challenge'), 2],
    ['after a take-back', (table) => table.agree('take-back'), 2],
  ])('%s', (_, meanwhile, seat) => {
    const table = new Table({ racks: three });
    table.play('8H CAT');
    meanwhile(table);
    expect(table.say(seat, 'challenge')).toEqual({ code: 'nothing-to-challenge' });
  });
});
