// The fixtures stand for what people have saved. Never change one: a new format adds a folder of its own.
import { DatabaseSync } from '@photostructure/sqlite';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUSY_OPTIONS, randomMove } from '../../../e2e/fuzz/busy-house.ts';
import { newFolder, newHouse } from '../../../e2e/harness/fixtures.ts';
import { wholeHistory } from '../../../e2e/harness/history.ts';
import { seededRng } from '../../../e2e/harness/rng.ts';
import { scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { backUp, restore } from '../../cli/commands/data-folder.ts';
import { HouseState } from '../state/house-state.ts';
import { attemptAt, streakOn } from '../state/puzzle-records.ts';
import { databasePath } from './database.ts';
import { FORMAT_VERSION } from './schema.ts';
import { Store } from './store.ts';

function fixture(version: number, name: string): string {
  return join(import.meta.dirname, 'fixtures', `format-${version}`, name);
}

/** What the release that saved the house showed of it. Later ones may show more. */
function shownBy(version: number) {
  type Shown = { tables: { id: number; status: string }[]; history: object };
  return JSON.parse(readFileSync(fixture(version, 'shown.json'), 'utf8')) as Shown;
}

function savedHouse(version: number, changes = ''): string {
  const folder = newFolder();
  const database = new DatabaseSync(databasePath(folder));
  database.exec(readFileSync(fixture(version, 'house.sql'), 'utf8') + changes);
  database.close();
  cpSync(fixture(version, 'words'), join(folder, 'words'), { recursive: true });
  return folder;
}

function reopened(version: number, changes = '') {
  const home = newHouse(BUSY_OPTIONS, savedHouse(version, changes));
  const clientOf = (name: string, table?: number) => {
    const client = home.connect({ token: `token-of-${name}` });
    if (table) client.watch({ at: 'table', table });
    return client;
  };
  return { home, clientOf };
}

describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i', (version) => {
  const { tables, history } = shownBy(version);

  test('shows every game of every kind as it did, and the same history', async () => {
    const { clientOf } = reopened(version);
    const [olga, ben] = [clientOf('olga'), clientOf('ben')];
    expect(olga.view.lobby?.owner?.unreadable).toEqual([]);
    for (const table of tables) {
      ben.watch({ at: 'table', table: table.id });
      expect(ben.table).toMatchObject(table);
    }
    expect(await wholeHistory(olga)).toMatchObject(history);
  });

  test('lets every game under way be played on', () => {
    const { home, clientOf } = reopened(version);
    const clients = ['olga', 'zoe', 'ben'].map((name) => clientOf(name));
    const rng = seededRng(1);
    for (const { id } of tables.filter(({ status }) => status === 'playing')) {
      const saved = home.house.table(id)!.eventCount;
      const hasGoneOn = () => home.house.table(id)!.eventCount > saved;
      for (let tries = 0; tries < 50 && !hasGoneOn(); tries++) {
        const client = clients[tries % clients.length]!;
        client.watch({ at: 'table', table: id });
        client.send({ type: 'resume', table: id });
        const move = randomMove(client, rng);
        if (move) client.send(move);
      }
      expect(hasGoneOn(), `table ${id}`).toBe(true);
    }
  });

  test('has a backup that restores to the same history', async () => {
    const data = newFolder();
    const { damagedGames } = await restore({ file: fixture(version, 'backup.tilehouse'), data });
    expect(damagedGames).toBe(0);
    expect(await wholeHistory(newHouse({}, data).owner())).toMatchObject(history);
  });
});

describe('the house of format 1', () => {
  const formatOf = (file: string): unknown => {
    const database = new DatabaseSync(file);
    const row: unknown = database
      .prepare('SELECT user_version, count(*) AS events FROM pragma_user_version, events')
      .get();
    database.close();
    return row;
  };

  test('is migrated, and a copy is kept as it was', () => {
    const folder = savedHouse(1);
    const before = formatOf(databasePath(folder)) as object;
    new Store(folder).close();
    expect(formatOf(databasePath(folder))).toEqual({ ...before, user_version: FORMAT_VERSION });
    expect(formatOf(join(folder, 'house.format-1.sqlite'))).toEqual({ ...before, user_version: 1 });
  });

  test('can be backed up without being migrated', async () => {
    const [data, moved, file] = [savedHouse(1), newFolder(), join(newFolder(), 'house.tilehouse')];
    await backUp({ file, data });
    expect(formatOf(databasePath(data))).toMatchObject({ user_version: 1 });
    await restore({ file, data: moved });
    expect(await wholeHistory(newHouse({}, moved).owner())).toMatchObject(shownBy(1).history);
  });

  test('has its code, its people and its words', () => {
    const { home, clientOf } = reopened(1);
    const { house, lobby } = clientOf('olga').view;
    expect(house.invitation?.code).toBe('BCDFH');
    expect(lobby?.people.map(({ name }) => name).sort()).toEqual(['Ben', 'Olga', 'Zoë']);

    const { library, settings } = home.house;
    const imported = settings.lists[0]!;
    const club = library.wordList(library.current(imported.hash)!);
    expect(['CATS', 'BLARM', 'ZA', 'DOG'].map((word) => club.has([...word]))).toEqual([true, true, false, false]);
    expect(library.listStore.definition(imported, 'QI')).toBe('a life force');
  });

  test('gives its people faces, and says which games were resigned', async () => {
    const { players, games } = await wholeHistory(reopened(1).clientOf('olga'));
    expect(players.map(({ name, avatar }) => `${name} ${avatar}`)).toEqual(['Ben koala', 'Olga panda', 'Zoë fox']);
    const resigned = games.filter((game) => game.kind === 'scrabble' && game.resigned?.length);
    expect(Object.fromEntries(resigned.map((game) => [game.id, game.resigned]))).toEqual({ 1: [2], 15: [1] });
  });

  test('counts a game once, where two who played it had been merged', async () => {
    // Olga has five games of Scrabble against rivals. Ben beat her in one of them, and played no other.
    const { clientOf } = reopened(1, 'UPDATE people SET same_as = 1 WHERE id IN (3, 4)');
    const [olga] = (await wholeHistory(clientOf('olga'))).statistics;
    const totals = olga?.totals.find(({ kind, company }) => kind === 'scrabble' && company === 'rivals');
    expect(totals).toMatchObject({ games: 5, score: 449 + 672 });
  });

  test('has a gathering table, with the options of its seats', () => {
    const olga = reopened(1).clientOf('olga', 3);
    olga.must({ type: 'start', table: 3 });
    expect(scrabbleOn(olga).setup.seats.map(({ checkWords }) => checkWords)).toEqual([false, true]);
  });

  test('has a paused game, with its clock and its open vote', () => {
    const ben = reopened(1).clientOf('ben', 2);
    expect(ben.table).toMatchObject({
      pause: { why: 'asked', by: 'Ben' },
      clock: { now: 15000, running: false },
      vote: { proposer: 0, waitingFor: [1] },
      game: { rack: ['F', 'O', 'E', 'S', 'E', 'E', 'A'], scores: [4, 0], timeUsed: [12000, 0], toMove: 1 },
    });
    ben.must({ type: 'resume', table: 2 });
    ben.must({ type: 'vote', table: 2, vote: 1, agree: true });
    expect(scrabbleOn(ben)).toMatchObject({ board: [], toMove: 0, bagSize: 86 });
  });
});

test('the house of format 2 has its puzzles and streaks', () => {
  const { home } = reopened(2);
  const state = new HouseState(home.store, home.house.settings);
  const { result } = attemptAt(state, 1, { date: '2025-12-31', language: 'english', kind: 'scrabble' });
  expect([result?.marks, streakOn(state, 1, '2026-01-01').days]).toEqual([[5], 1]);
});
