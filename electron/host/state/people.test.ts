import { expect, test } from 'vitest';
import { act, bananagramsOptions, layOut } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH, type TestHouse } from '../../../e2e/harness/test-house.ts';
import { DEFAULT_SEAT_OPTIONS } from '../../../shared/bananagrams/setup.ts';

const namesOn = (client: DirectClient) => client.view.lobby!.household.map(({ name }) => name);
const idOf = (client: DirectClient, name: string) =>
  client.view.lobby!.household.find((person) => person.name === name)!.id;

/** Gives the records that the player came to the table with. */
function playSolitaire(home: TestHouse, client: DirectClient, seconds: number) {
  const table = home.openTable([client], bananagramsOptions({ way: 'solitaire', bunchSize: 21 }), 'bananagrams');
  client.must({ type: 'start', table });
  home.wait(seconds);
  client.must(act(client, layOut(client)!));
  expect(client.table.status).toBe('ended');
  return client.table.seats[0]!.bests.find(({ contest }) => contest.endsWith('time'))?.value;
}

test('whoever starts a game is remembered once, and computers are not', () => {
  const { home, olga, ann } = twoPlayerGame();
  const table = home.openTable([home.guest('BEN'), ann], classic());
  ann.must({ type: 'sit', table, name: 'Ann' });
  ann.must({ type: 'seat-computer', table, level: 'easy' });
  ann.must({ type: 'start', table });
  expect(home.house.table(table)!.seats.map(({ person }) => person)).toEqual([
    idOf(olga, 'Ben'),
    idOf(olga, 'Ann'),
    idOf(olga, 'Ann 2'),
    null,
  ]);

  ann.watch({ at: 'home' });
  home.restart();
  olga.connect();
  expect(namesOn(olga)).toEqual(['Ann', 'Ann 2', 'Ben']);
});

test('a seat’s colour, helps and handicaps come back on another device, for each game', () => {
  const home = newHouse();
  const [ann, kit] = [home.guest('Ann'), home.guest('Kit')];
  const helps = { checkWords: true, timer: { kind: 'off' }, lookUps: true, hints: true };
  const handicap = { ...DEFAULT_SEAT_OPTIONS, tiles: 9 };
  for (const [kind, options] of [
    ['scrabble', helps],
    ['bananagrams', handicap],
  ] as const) {
    const table = home.openTable([ann, kit], undefined, kind);
    kit.must({ type: 'colour-seat', table, seat: 1, colour: 5 });
    kit.must({ type: 'set-seat-options', table, seat: 1, options });
    kit.must({ type: 'start', table });
  }

  home.restart();
  const tablet = home.guest('kit');
  const table = home.openTable([tablet]);
  expect(tablet.table.seats).toMatchObject([{ colour: 5, options: helps }]);
  tablet.must({ type: 'set-game', table, kind: 'bananagrams' });
  expect(tablet.table.seats).toMatchObject([{ colour: 5, options: handicap }]);
});

test('a colour that gave way to another player’s is not remembered', () => {
  const { home, olga, ann, ben } = twoPlayerGame();
  olga.must({ type: 'colour-person', person: idOf(olga, 'Ben'), colour: 0 });
  startGame(home, [ann, ben]);
  expect(ben.table.seats.map(({ colour }) => colour)).toEqual([0, 1]);
  expect(olga.view.lobby!.household.map(({ colour }) => colour)).toEqual([0, 0]);
});

test('a new name reaches the person’s device and their rematch, and must be free', () => {
  const { olga, ann, ben, table } = twoPlayerGame();
  ann.must(move(ann, 'resign'));
  const person = idOf(olga, 'Ann');
  expect(olga.refusalOf({ type: 'rename-person', person, name: 'ben' })).toBe('name-taken');
  expect(olga.refusalOf({ type: 'add-person', name: 'ANN' })).toBe('name-taken');
  expect(olga.refusalOf({ type: 'rename-person', person, name: ' ' })).toBe('bad-name');

  olga.must({ type: 'rename-person', person, name: '<b>Zoë</b>' });
  const next = ben.must({ type: 'rematch', table }).table!;
  ben.must({ type: 'start', table: next });
  expect(ann.view.house.you.name).toBe('<b>Zoë</b>');
  expect(namesOn(olga)).toEqual(['<b>Zoë</b>', 'Ben']);
});

test('records follow a person through renames and merges, and go when they are deleted', () => {
  const home = newHouse({ words: ENGLISH, seed: 1 });
  const [olga, ann, mum, mother] = [home.owner(), home.guest('Ann'), home.guest('Mum'), home.guest('Mother')];
  playSolitaire(home, ann, 33);
  playSolitaire(home, mum, 23);
  playSolitaire(home, mother, 13);
  expect(playSolitaire(home, ann, 43)).toBe(30_000);

  olga.must({ type: 'merge-people', person: idOf(olga, 'Mother'), into: idOf(olga, 'Mum') });
  olga.must({ type: 'merge-people', person: idOf(olga, 'Mum'), into: idOf(olga, 'Ann') });
  olga.must({ type: 'rename-person', person: idOf(olga, 'Ann'), name: 'Anna' });
  expect([ann, mum, mother].map((client) => playSolitaire(home, client, 43))).toEqual([10_000, 10_000, 10_000]);
  expect(namesOn(olga)).toEqual(['Anna']);

  olga.must({ type: 'delete-person', person: idOf(olga, 'Anna') });
  expect(namesOn(olga)).toEqual([]);
  expect(playSolitaire(home, mother, 43)).toBeUndefined();
  expect(home.house.table(1)!.seats[0]!.name).toBe('Ann');
});

test('people are the owner’s affair, and nobody merges into themselves', () => {
  const { olga, ann } = twoPlayerGame();
  const person = idOf(olga, 'Ben');
  expect(ann.refusalOf({ type: 'delete-person', person })).toBe('owner-only');
  expect(olga.refusalOf({ type: 'merge-people', person, into: person })).toBe('no-such-person');
  expect(olga.refusalOf({ type: 'delete-person', person: 99 })).toBe('no-such-person');
});
