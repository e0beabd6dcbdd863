import { describe, expect, test } from 'vitest';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, EVERY_PAIR, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

describe('a gathering table', () => {
  test('seats four, each in a colour of their own, and names the limit to a fifth', () => {
    const home = newHouse();
    const ann = home.guest('Ann');
    const table = home.openTable([ann, ann, ann, ann]);
    expect(ann.table.seats.map(({ colour }) => colour)).toEqual([0, 1, 2, 3]);
    expect(ann.send({ type: 'sit', table, name: 'Eve' })?.refusal).toEqual({ code: 'table-full', limit: 4 });
  });

  test('is arranged by those at it, and the game is played as arranged', () => {
    const home = newHouse();
    const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
    const table = home.openTable([ann, ben]);
    expect(home.guest('Cy').refusalOf({ type: 'start', table })).toBe('not-seated');
    expect(ann.refusalOf({ type: 'stand', table, seat: 2 })).toBe('no-such-seat');
    expect(ann.refusalOf({ type: 'set-options', table, options: {} })).toBe('bad-command');
    expect(ann.refusalOf({ type: 'pause', table })).toBe('not-started');

    ann.must({ type: 'name-seat', table, seat: 1, name: '<b>Zoë</b>' });
    ann.must({ type: 'set-options', table, options: { ...classic(), starter: 1 } });
    ann.must({ type: 'set-seat-options', table, seat: 1, options: { checkWords: true, timer: null } });
    ben.must({ type: 'start', table });
    expect(ann.table).toMatchObject({ seats: [{ name: 'Ann' }, { name: '<b>Zoë</b>' }], toAct: [1] });
    expect(ben.refusalOf(openingPlay(ben))).toBe('not-words');
    expect(ann.refusalOf({ type: 'start', table })).toBe('already-started');
  });

  test('goes when its last player stands', () => {
    const home = newHouse();
    const ann = home.guest('Ann');
    const table = home.openTable([ann]);
    ann.must({ type: 'stand', table, seat: 0 });
    expect(ann.view).toMatchObject({ watching: table, table: null, lobby: { tables: [] } });
  });

  test('that was walked away from gives way to the next, unless that is refused', () => {
    const ann = newHouse().guest('Ann');
    const ids = () => ann.view.lobby?.tables.map(({ id }) => id);
    const first = ann.must({ type: 'open-table', kind: 'scrabble' }).table;
    expect(ann.refusalOf({ type: 'open-table', kind: 'scrabble', options: 'odd' })).toBe('bad-command');
    expect(ids()).toEqual([first]);
    const second = ann.must({ type: 'open-table', kind: 'scrabble' }).table;
    expect(ids()).toEqual([second]);
  });
});

describe('a house', () => {
  test('keeps its tables apart', () => {
    const { home, olga, ann, ben } = twoPlayerGame();
    const cy = home.guest('Cy');
    startGame(home, [olga, cy]);
    const received = cy.protocol.received.length;
    ann.must(openingPlay(ann));
    expect(cy.protocol.received).toHaveLength(received);
    olga.must(move(olga, 'pass'));
    expect([ben, cy].map((client) => scrabbleOn(client).turns.map(({ type }) => type))).toEqual([
      ['played'],
      ['passed'],
    ]);
  });

  test('lists the last five finished games, and still opens older ones', () => {
    const home = newHouse();
    const ann = home.guest('Ann');
    for (let games = 0; games < 7; games++) {
      startGame(home, [ann]);
      ann.must(move(ann, 'resign'));
      home.wait(1);
    }
    ann.watch({ at: 'home' });
    expect(ann.view.lobby?.tables.map(({ id }) => id)).toEqual([7, 6, 5, 4, 3]);
    ann.watch({ at: 'table', table: 1 });
    expect(scrabbleOn(ann).result?.ending.how).toBe('resignation');
  });

  test('lets the owner alone delete a table, and never gives its number again', () => {
    const { home, olga, ann, table } = twoPlayerGame();
    expect(ann.refusalOf({ type: 'delete-table', table })).toBe('owner-only');
    olga.must({ type: 'delete-table', table });
    expect(ann.view.table).toBeNull();
    home.restart();
    ann.connect();
    expect(ann.refusalOf({ type: 'pause', table })).toBe('no-such-table');
    expect(home.openTable([ann])).toBe(table + 1);
  });
});

test('a rematch sends everyone who asks to one new table, with the same seats and rules', () => {
  const options = classic({ kind: 'game', minutes: 10 });
  const { olga, ann, ben, table } = twoPlayerGame(options);
  expect(ann.refusalOf({ type: 'rematch', table })).toBe('not-over');
  ann.must(move(ann, 'resign'));
  expect(ben.refusalOf(move(ben, 'pass'))).toBe('game-over');
  expect(olga.refusalOf({ type: 'rematch', table })).toBe('not-seated');

  const next = ann.must({ type: 'rematch', table }).table!;
  expect([ben.table.next, ben.must({ type: 'rematch', table }).table]).toEqual([next, next]);
  ben.watch({ at: 'table', table: next });
  expect(ben.table).toMatchObject({ status: 'gathering', options, seats: [{ name: 'Ann' }, { name: 'Ben' }] });
});

describe('after a restart with other words', () => {
  const pairs = wordListOf('english', 'Pairs', EVERY_PAIR);

  test('a game keeps the list that it began with, and a new game has the new one', () => {
    const { home, ann, ben } = twoPlayerGame(classic(), { words: pairs });
    home.restart();
    for (const client of [ann, ben]) client.connect();
    const judged = () => {
      ann.must(openingPlay(ann));
      ben.must(move(ben, 'challenge'));
      return { list: ann.table.words.name, tiles: scrabbleOn(ann).board.length };
    };
    expect(judged()).toEqual({ list: 'Pairs', tiles: 2 });
    startGame(home, [ann, ben]);
    expect(judged()).toEqual({ list: 'Few words', tiles: 0 });
  });

  test('a gathering table shows the list and the seed that it will be played with', () => {
    const home = newHouse();
    const ann = home.guest('Ann');
    home.openTable([ann]);
    home.restart({ words: pairs, seed: 7 });
    ann.connect();
    expect(ann.table).toMatchObject({ words: { name: 'Pairs' }, seed: 7 });
  });
});
