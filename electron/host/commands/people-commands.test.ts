import { describe, expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move } from '../../../e2e/harness/scrabble-moves.ts';

const namesAt = (client: DirectClient) => client.table.seats.map(({ name }) => name);
const householdOf = (client: DirectClient) => client.view.lobby!.household;
const personOf = (client: DirectClient) => client.view.house.you.person!;

test('large letters are a person’s own, and meet them on a new device after a restart', () => {
  const home = newHouse();
  const [kit, ann] = [home.guest('Kit'), home.guest('Ann')];
  kit.must({ type: 'set-look', name: 'Kit', largeLetters: true });
  kit.must({ type: 'set-look', name: 'Kit', avatar: 'owl' });
  expect([kit, ann].map(({ view }) => view.house.you.largeLetters)).toEqual([true, undefined]);

  home.restart();
  const again = home.guest('Kit');
  expect(again.view.house.you.largeLetters).toBe(true);
  again.must({ type: 'set-look', name: 'Kit', largeLetters: false });
  expect(again.view.house.you.largeLetters).toBeUndefined();
});

describe('a look', () => {
  test('is offered to each newcomer, unlike any other', () => {
    const home = newHouse();
    home.guest('Ann').must({ type: 'set-look', name: 'Ann', avatar: 'fox', colour: 1 });
    const offered = [1, 2, 3].map(() => home.connect({ code: home.house.settings.code }).view.house.you);
    expect(new Set(['fox', ...offered.map(({ avatar }) => avatar)]).size).toBe(4);
    expect(new Set([1, ...offered.map(({ colour }) => colour)]).size).toBe(4);
  });

  test('that was offered to two newcomers goes to the first, though anybody may pick it', () => {
    const home = newHouse();
    const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
    ann.must({ type: 'set-look', name: 'Ann', avatar: 'fox', ifNew: true });
    ben.must({ type: 'set-look', name: 'Ben', avatar: 'fox', ifNew: true });
    expect(ann.view.house.you.avatar).toBe('fox');
    expect(ben.view.house.you.avatar).not.toBe('fox');
    ben.must({ type: 'set-look', name: 'Ben', avatar: 'fox' });
    expect(ben.view.house.you.avatar).toBe('fox');
  });

  test('that was never chosen is the same before a game as in it', () => {
    const home = newHouse();
    const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
    const before = [ann, ben].map(({ view }) => view.house.you.avatar);
    startGame(home, [ann, ben]);
    expect(ann.table.seats.map(({ avatar }) => avatar)).toEqual(before);
  });

  test('reaches a game under way, a table being set up and the display, and outlasts a restart', () => {
    const { home, olga, ann, ben, table } = twoPlayerGame();
    const coming = home.openTable([olga]);
    ann.must({ type: 'sit', table: coming, name: 'Ann' });
    const tv = home.connect({ code: home.house.settings.code });
    tv.watch({ at: 'display' });

    ann.must({ type: 'set-look', name: 'Ann', avatar: 'owl', colour: 6 });
    expect(olga.table.seats[1]).toMatchObject({ avatar: 'owl', colour: 6 });
    for (const client of [ben, tv]) expect(client.table).toMatchObject({ id: table, seats: [{ avatar: 'owl' }, {}] });

    home.restart();
    expect(home.guest('ANN').view.house.you).toMatchObject({ avatar: 'owl', colour: 6 });
  });

  test('with only a new face leaves a seat the colour that it was given', () => {
    const home = newHouse();
    const ann = home.guest('Ann');
    ann.must({ type: 'colour-seat', table: home.openTable([ann]), seat: 0, colour: 4 });
    ann.must({ type: 'set-look', name: 'Ann', avatar: 'owl' });
    expect(ann.table.seats).toMatchObject([{ avatar: 'owl', colour: 4 }]);
  });

  test('is set by its person, by whoever shares a device with them, or by the owner', () => {
    const { home, olga, ann } = twoPlayerGame();
    expect(ann.refusalOf({ type: 'set-look', name: 'Ben', avatar: 'pig' })).toBe('owner-only');
    expect(ann.refusalOf({ type: 'set-look', name: 'Ann', avatar: '../robot' })).toBe('bad-command');
    olga.must({ type: 'set-look', name: 'Ben', avatar: 'lion' });
    ann.must({ type: 'sit', table: home.openTable([ann]), name: 'Kit' });
    ann.must({ type: 'set-look', name: 'Kit', avatar: 'frog' });
    ann.must({ type: 'set-look', name: 'Kit', avatar: 'cat', ifNew: true });
    expect(householdOf(olga)).toMatchObject([{}, { name: 'Ben', avatar: 'lion' }, { name: 'Kit', avatar: 'frog' }]);
  });
});

describe('a new name', () => {
  test('shows in the finished list and the result, even one that is read back later', () => {
    const { home, olga, ann, ben, table } = twoPlayerGame();
    ann.must(move(ann, 'resign'));
    olga.must({ type: 'rename-person', person: personOf(ann), name: 'Anna' });
    expect(olga.view.lobby!.tables[0]!.seats.map(({ name }) => name)).toEqual(['Anna', 'Ben']);
    expect(namesAt(ben)).toEqual(['Anna', 'Ben']);

    home.restart();
    const later = home.guest('Cy');
    later.watch({ at: 'table', table });
    expect(namesAt(later)).toEqual(['Anna', 'Ben']);
  });

  test('stays on a game under way when its person is deleted', () => {
    const { home, olga, ann, table } = twoPlayerGame();
    olga.must({ type: 'rename-person', person: personOf(ann), name: 'Anna' });
    olga.must({ type: 'delete-person', person: personOf(ann) });
    home.restart();
    expect(home.house.table(table)!.seats[0]!.name).toBe('Anna');
  });

  test('is on the seat that waits for its player’s next device', () => {
    const { home, olga, ann, ben, table } = twoPlayerGame();
    olga.must({ type: 'rename-person', person: personOf(ann), name: 'Anna' });
    ann.drop();
    const phone = home.guest('Anna');
    expect(phone.view.lobby!.tables[0]!.seats[0]).toMatchObject({ name: 'Anna', person: personOf(phone) });
    phone.must({ type: 'claim', table, seat: 0 });
    expect(ben.view.house.claims).toMatchObject([{ seatName: 'Anna' }]);
  });

  test('of one’s own makes no second person, unless it is meant to', () => {
    const { olga, ann, ben } = twoPlayerGame();
    const person = personOf(ann);
    expect(ann.refusalOf({ type: 'rename', name: 'ben', everywhere: true })).toBe('name-taken');
    ann.must({ type: 'rename', name: 'Anna', everywhere: true });
    expect(ann.view.house.you).toMatchObject({ name: 'Anna', person });
    expect(namesAt(ben)).toEqual(['Anna', 'Ben']);

    ann.must({ type: 'rename', name: 'Kit' });
    expect(ann.view.house.you).toMatchObject({ name: 'Kit', person: null });
    expect(householdOf(olga).map(({ name }) => name)).toEqual(['Anna', 'Ben']);
  });

  test('cannot be forced on somebody by borrowing their old one', () => {
    const { home } = twoPlayerGame();
    expect(home.guest('Ann').refusalOf({ type: 'rename', name: 'Smelly', everywhere: true })).toBe('owner-only');
  });
});

test('a merged person’s devices, seats and last game become the other’s, who keeps their look', () => {
  const { home, olga, ann, ben } = twoPlayerGame();
  olga.must({ type: 'set-look', name: 'Mum', avatar: 'whale' });
  const into = householdOf(olga).find(({ name }) => name === 'Mum')!.id;
  const coming = home.openTable([ann], classic());
  olga.must({ type: 'merge-people', person: personOf(ann), into });

  const mum = { name: 'Mum', person: into, avatar: 'whale' };
  expect(ann.view.house.you).toMatchObject(mum);
  expect(ann.table).toMatchObject({ id: coming, seats: [mum] });
  expect(ben.table.seats[0]).toMatchObject(mum);
  expect(ann.view.lobby!.lastGames).toMatchObject([{ kind: 'scrabble', people: [personOf(ben)] }]);
  expect(home.guest('Ann').view.house.you.person).toBe(into);
});

test.each([
  { kind: 'scrabble', option: 'starter', leaves: 0, becomes: 1, who: 'stays Cy' },
  { kind: 'scrabble', option: 'starter', leaves: 3, becomes: 2, who: 'stays Cy' },
  { kind: 'scrabble', option: 'starter', leaves: 2, becomes: null, who: 'is drawn for' },
  { kind: 'scorekeeper', option: 'starter', leaves: 1, becomes: 1, who: 'stays Cy' },
  { kind: 'companion', option: 'soloist', leaves: 0, becomes: 1, who: 'stays Cy' },
  { kind: 'companion', option: 'soloist', leaves: 2, becomes: 0, who: 'is the first seat' },
] as const)('in $kind, when seat $leaves leaves, the $option $who', ({ kind, option, leaves, becomes }) => {
  const home = newHouse();
  const ann = home.guest('Ann');
  const table = home.openTable([ann], undefined, kind);
  for (const name of ['Bo', 'Cy', 'Di']) ann.must({ type: 'sit', table, name });
  ann.must({ type: 'set-options', table, options: { ...(ann.table.options as object), [option]: 2 } });
  ann.must({ type: 'stand', table, seat: leaves });
  expect(ann.table.options).toMatchObject({ [option]: becomes });
});

test('a computer is the character of its level, until the game has begun', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  const table = home.openTable([ann]);
  for (const level of ['master', 'master']) ann.must({ type: 'seat-computer', table, level, character: true });
  expect(ann.table.seats.slice(1)).toMatchObject([
    { name: 'Bolt', avatar: 'robot-bolt' },
    { name: 'Chip', avatar: 'robot-chip' },
  ]);
  ann.must({ type: 'set-level', table, seat: 2, level: 'easy', character: true });
  ann.must({ type: 'start', table });
  ann.must({ type: 'set-level', table, seat: 1, level: 'beginner', character: true });
  expect(namesAt(ann)).toEqual(['Ann', 'Bolt', 'Pixel']);
});
