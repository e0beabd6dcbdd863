import { describe, expect, test, vi } from 'vitest';
import { scrabble } from './game.ts';
import { PRESETS } from './setup.ts';
import { sorted, Table } from './testing/table.ts';
import { view } from './view.ts';

const racks = ['CATSEE?', 'DOGSIIU'];
const threeRacks = [...racks, 'SOLVERN'];

describe('a play', () => {
  test('scores, refills the rack to seven and passes the turn', () => {
    const table = new Table({ racks, bag: 'XXXX' });
    table.play('8H CAT');
    expect(table.state).toMatchObject({ scores: [10, 0], toMove: 1, bag: ['X'] });
    expect(table.rack(0)).toBe('?EESXXX');
  });

  test('refills only while the bag lasts', () => {
    const table = new Table({ racks, bag: 'X' });
    table.play('8H CAT');
    expect(table.rack(0)).toBe('?EESX');
  });

  test('is noted where its whole word begins', () => {
    const table = new Table({ racks });
    table.play('8H CAT');
    table.play('8K S');
    expect(table.state.turns[1]).toMatchObject({ at: { row: 7, col: 7, direction: 'across' } });
  });

  test('keeps a blank as the letter named', () => {
    const table = new Table({ racks });
    table.play('8H CAt');
    table.play('J8 TO');
    expect(table.state.turns[1]).toMatchObject({ score: { words: [{ faces: ['T', 'O'], points: [0, 1] }] } });
  });

  test('counts a Spanish CH as one tile', () => {
    const table = new Table({ language: 'spanish', racks: ['[CH]EAAAAA'] });
    expect(table.play('8H [CH]E')).toBeUndefined();
    expect(table.state.scores).toEqual([12]);
  });

  test.each([
    { play: '8H DOG', seat: 0, code: 'not-your-tiles' },
    { play: '8H TAT', seat: 0, code: 'not-your-tiles' },
    { play: '8H caT', seat: 0, code: 'not-your-tiles' },
    { play: '8H CA?', seat: 0, code: 'not-a-letter' },
    { play: '8H CAñ', seat: 0, code: 'not-a-letter' },
    { play: '1A CAT', seat: 0, code: 'misses-the-star' },
    { play: '8H DOG', seat: 1, code: 'not-your-turn' },
  ])('$play by seat $seat is refused: $code', ({ play, seat, code }) => {
    expect(new Table({ racks }).play(play, seat)).toEqual({ code });
  });

  test('a seven-tile play is refused, then two tiles are played: no bonus', () => {
    const table = new Table({ racks: ['RETAINS', 'DOG'] });
    expect(table.play('1A RETAINS')).toEqual({ code: 'misses-the-star' });
    table.play('8H AT');
    expect(table.state.scores).toEqual([4, 0]);
  });

  test('emptying a short rack earns no bonus', () => {
    const table = new Table({ racks: ['CAT', 'DOG'], bag: '' });
    table.play('8H CAT');
    expect(table.state.scores).toEqual([10, 0]);
  });
});

describe('an exchange', () => {
  test.each([
    { least: 8, bag: 6, tiles: 'C', needed: 8 },
    { least: 8, bag: 7, tiles: 'C', needed: 8 },
    { least: 8, bag: 8, tiles: 'CATSEE?', needed: null },
    { least: 7, bag: 6, tiles: 'C', needed: 7 },
    { least: 7, bag: 7, tiles: 'CATSEE?', needed: null },
    { least: 1, bag: 1, tiles: 'C', needed: null },
    { least: 1, bag: 2, tiles: 'CAT', needed: 3 },
    { least: 1, bag: 0, tiles: 'C', needed: 1 },
  ])('exchange $tiles with $bag in the bag, where the rule is $least', ({ least, bag, tiles, needed }) => {
    const table = new Table({ racks, bag: 'X'.repeat(bag), rules: { smallestBagForExchange: least } });
    expect(table.exchange(tiles)).toEqual(needed === null ? undefined : { code: 'bag-too-small', needed, left: bag });
  });

  test('draws before the old tiles go back, and takes the turn', () => {
    const table = new Table({ racks, bag: 'XXXXXXXX' });
    table.exchange('CATSEE?');
    expect([table.rack(0), sorted(table.state.bag)]).toEqual(['XXXXXXX', '?ACEESTX']);
    expect(view(table.state, 1)).toMatchObject({ toMove: 1, scores: [0, 0] });
    expect(view(table.state, 1).turns).toEqual([{ type: 'exchanged', seat: 0, count: 7 }]);
  });

  test.each([
    ['', 'no-tiles'],
    ['CC', 'not-your-tiles'],
  ])('of "%s" is refused: %s', (tiles, code) => {
    expect(new Table({ racks }).exchange(tiles)).toEqual({ code });
  });
});

describe('the dictionary', () => {
  test('a phony and a good word, under Classic rules: no word is looked up, and the phony stands', () => {
    const isWord = vi.fn(() => false);
    const table = new Table({ racks, isWord });
    table.play('8H TAC');
    table.play('K8 SO');
    expect(isWord).not.toHaveBeenCalled();
    expect(table.state.scores).toEqual([10, 8]);
  });

  test('a seat whose words are checked hears every bad word, and tries again for nothing', () => {
    const table = new Table({ racks, seats: [{}, { checkWords: true }] });
    expect(table.play('8H TAC')).toBeUndefined();
    expect(table.play('K8 SI')).toEqual({ code: 'not-words', words: ['SI', 'TACS'] });
    expect(table.play('H8 TO')).toBeUndefined();
    expect(table.say(0, 'challenge')).toEqual({ code: 'nothing-to-challenge' });
  });

  test('Family checks every seat that does not opt out', () => {
    const { state } = new Table({ preset: PRESETS.family, seats: [{}, { checkWords: false }] });
    expect(state.setup.seats.map(({ checkWords }) => checkWords)).toEqual([true, false]);
  });

  test('is open only to the seats that may look words up, and to one who has resigned', () => {
    const table = new Table({ players: 3, seats: [{}, { lookUps: true }, {}] });
    expect(scrabble.barredFromDictionary?.(table.state)).toEqual([0, 2]);
    table.say(2, 'resign');
    expect(scrabble.barredFromDictionary?.(table.state)).toEqual([0]);
  });

  test("a lone player's words are always checked", () => {
    const table = new Table({ racks: ['CATSEE?'], seats: [{ checkWords: false }] });
    expect(table.play('8H TAC')).toEqual({ code: 'not-words', words: ['TAC'] });
  });
});

describe('a command', () => {
  test('meant for an earlier turn is refused, so a double tap passes once', () => {
    const table = new Table({ players: 1 });
    const pass = { type: 'pass', turn: table.state.turn } as const;
    expect(table.send({ kind: 'seat', seat: 0 }, pass)).toBeUndefined();
    expect(table.send({ kind: 'seat', seat: 0 }, pass)).toEqual({ code: 'turn-is-over' });
  });

  test.each(['start', 'time-up', 'stop', 'take-back'] as const)('%s is not for one seat to give', (type) => {
    const table = new Table();
    expect(table.send({ kind: 'seat', seat: 0 }, { type, turn: 1 })).toEqual({ code: 'not-yours-to-do' });
  });

  test.each([
    null,
    { type: 'cheat' },
    { type: 'pass' },
    { type: 'exchange', turn: 1, tiles: Array(8).fill('A') },
    { type: 'play', turn: 1, tiles: [{ row: 7.5, col: 7, face: 'A', blank: false }] },
  ])('%j is not read', (input) => {
    expect(scrabble.parseCommand(input)).toBeUndefined();
  });
});

describe('a challenge of a phony', () => {
  test('a word is challenged off: rack and bag are restored, a blank is bare again, and the turn is lost', () => {
    const table = new Table({ racks });
    const bag = sorted(table.state.bag);
    table.play('8H TAc');
    table.say(1, 'challenge');
    expect(table.state).toMatchObject({ board: [], scores: [0, 0], toMove: 1, turnsOwed: [0, 0] });
    expect([table.rack(0), sorted(table.state.bag)]).toEqual(['?ACEEST', bag]);
    for (const viewer of [0, 1, null]) expect(view(table.state, viewer)).toEqual(view(table.replayed(), viewer));
  });

  test('after the first word comes off, the next must cover the star', () => {
    const table = new Table({ racks });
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
    const table = new Table({ racks, rules: { nameBadWords } });
    table.play('8H CAT');
    table.play('K8 GO');
    table.say(0, 'challenge');
    expect(table.state.board).toHaveLength(3);
    expect(view(table.state, null).turns[1]).toMatchObject({ verdict: { by: 0, good: false, named } });
  });

  test('by a later seat leaves the turn with the next one', () => {
    const table = new Table({ racks: threeRacks });
    table.play('8H TAC');
    table.say(2, 'challenge');
    expect(table.state).toMatchObject({ board: [], toMove: 1 });
  });

  test('still works when its player has resigned since: the tiles go to the bag', () => {
    const table = new Table({ racks: threeRacks });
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
    const table = new Table({ racks, rules: { failedChallenge } });
    table.play('8H CAT');
    table.say(1, 'challenge');
    expect(table.state).toMatchObject({ scores: [score, 0], toMove, turnsOwed: [0, 0] });
  });

  test('costs one turn, however many words were judged, when that turn comes', () => {
    const table = new Table({ racks: threeRacks });
    table.play('8H CAT');
    table.play('K8 SO');
    table.say(0, 'challenge');
    table.pass(4);
    expect(table.sheet().slice(2)).toEqual(['2 passed', '0 turn-lost', '1 passed', '2 passed', '0 passed']);
  });

  test('can be made by a player who has just sat out, who then owes another turn', () => {
    const table = new Table({ racks: threeRacks });
    table.play('8H CAT');
    table.say(2, 'challenge');
    table.play('K8 SO');
    expect(table.sheet().at(-1)).toBe('2 turn-lost');
    table.say(2, 'challenge');
    expect(table.state).toMatchObject({ toMove: 0, turnsOwed: [0, 0, 1] });
  });

  test('a challenge fails with the bag empty and tiles on every rack: play goes on', () => {
    const table = new Table({ racks, bag: '' });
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
    const table = new Table({ racks: threeRacks });
    table.play('8H CAT');
    meanwhile(table);
    expect(table.say(seat, 'challenge')).toEqual({ code: 'nothing-to-challenge' });
  });
});

test.each<[string, (table: Table) => unknown]>([
  ['a play', (table) => table.play('8H CAt')],
  ['an exchange', (table) => table.exchange('EE?')],
  ['a pass', (table) => table.pass()],
])('taking back %s restores everything, and loses no turn', (_, move) => {
  const table = new Table({ racks });
  const bag = sorted(table.state.bag);
  move(table);
  expect(table.agree('take-back')).toBeUndefined();
  expect(table.state).toMatchObject({ board: [], scores: [0, 0], toMove: 0, turns: [] });
  expect([table.rack(0), sorted(table.state.bag)]).toEqual(['?ACEEST', bag]);
});

test('a turn that was sat out after the move is owed again', () => {
  const table = new Table({ racks: threeRacks });
  table.play('8H CAT');
  table.say(2, 'challenge');
  table.play('K8 SO');
  table.agree('take-back');
  expect(table.state).toMatchObject({ toMove: 1, turnsOwed: [0, 0, 1] });
  expect(table.sheet()).toEqual(['0 played']);
});

test.each<[string, (table: Table) => unknown]>([
  ['a second move', (table) => table.agree('take-back')],
  ['a play that has been challenged', (table) => table.say(0, 'challenge')],
  ['the move of a player who has resigned', (table) => table.say(1, 'resign')],
])('a take-back does not reach %s', (_, meanwhile) => {
  const table = new Table({ racks: threeRacks });
  table.play('8H CAT');
  table.play('K8 SO');
  meanwhile(table);
  expect(table.agree('take-back')).toEqual({ code: 'nothing-to-take-back' });
});
