import { DatabaseSync } from '@photostructure/sqlite';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { databasePath } from './database.ts';
import { Store } from './store.ts';

function edit(folder: string, sql: string): void {
  const database = new DatabaseSync(databasePath(folder));
  database.exec(sql);
  database.close();
}

function overwrite(folder: string, change: (bytes: Buffer) => Buffer | string): void {
  writeFileSync(databasePath(folder), change(readFileSync(databasePath(folder))));
}

test('the file is in WAL mode, and synced at every commit', () => {
  const { database } = newHouse();
  const pragma = (name: string) => database.prepare(`PRAGMA ${name}`).get()[name];
  expect(['journal_mode', 'synchronous', 'fullfsync', 'locking_mode'].map(pragma)).toEqual(['wal', 2, 1, 'exclusive']);
});

test('a second host on the folder is refused, and the first plays on', () => {
  const { home, ann } = twoPlayerGame();
  expect(() => new Store(home.folder)).toThrow(`Another Tilehouse is using ${home.folder}`);
  expect(ann.send(move(ann, 'pass'))).toEqual({ number: ann.view.ack.last });
});

test.each<[string, (folder: string) => void, string]>([
  ['of a newer format', (folder) => edit(folder, 'PRAGMA user_version = 99'), 'was saved by a newer Tilehouse'],
  ['of another program', (folder) => edit(folder, 'PRAGMA application_id = 1'), 'is not a Tilehouse file'],
  ['of plain text', (folder) => overwrite(folder, () => 'A shopping list. '.repeat(99)), 'is damaged'],
  ['cut short', (folder) => overwrite(folder, (bytes) => bytes.subarray(0, 10_000)), 'is damaged'],
  ['spoilt after its first page', (folder) => overwrite(folder, (bytes) => bytes.fill(255, 4096)), 'is damaged'],
  ['with a column renamed', (folder) => edit(folder, 'ALTER TABLE marks RENAME table_id TO tAble_jd'), 'is damaged'],
  ['with unreadable settings', (folder) => edit(folder, `UPDATE settings SET json = '{'`), 'is damaged'],
])('a file %s is refused in plain words, and left as it is', (_, damage, words) => {
  const { home } = twoPlayerGame();
  home.close();
  damage(home.folder);
  const before = readFileSync(databasePath(home.folder));
  expect(() => home.open()).toThrow(`${databasePath(home.folder)} ${words}`);
  expect(readFileSync(databasePath(home.folder)).equals(before)).toBe(true);
});

const changing = (path: string, json: string) =>
  `UPDATE tables SET json = json_set(json, '${path}', json('${json}')) WHERE id = 1`;

test.each([
  ['a record that is not JSON', `UPDATE tables SET json = '{' WHERE id = 1`],
  ['a game of an unknown kind', changing('$.kind', '"chess"')],
  ['seats that are not seats', changing('$.seats', '["Ann", "Ben"]')],
  ["another table's number", changing('$.id', '2')],
  ['a claim to no seat', changing('$.claims', '[{"device": 1, "seat": 9}]')],
  ['two thousand million blanks', changing('$.setup.tileSet.blanks', '2000000000')],
  ['a missing event', 'DELETE FROM events WHERE table_id = 1 AND number = 0'],
  ['an unknown event', `UPDATE events SET json = '{"type":"odd"}' WHERE table_id = 1`],
  ['a deal of no racks', `UPDATE events SET json = json_set(json, '$.racks', json('[]')) WHERE table_id = 1`],
])('one game with %s is named to the owner and left as it is, and the rest go on', (_, sql) => {
  const { home, olga, ann, ben } = twoPlayerGame();
  startGame(home, [ben]);
  home.database.exec(sql);
  const rows = () =>
    home.database
      .prepare('SELECT json FROM tables WHERE id = 1 UNION SELECT json FROM events WHERE table_id = 1')
      .all();
  const before = rows();

  home.restart();
  for (const page of [olga, ann, ben]) page.connect();
  ben.must(move(ben, 'pass'));
  expect(olga.view.lobby).toMatchObject({ tables: [{ id: 2 }], owner: { unreadable: [1] } });
  expect(ann.view).toMatchObject({ watching: 1, table: null });
  expect(rows()).toEqual(before);
});

test('a damaged acknowledgement does not keep its client out', () => {
  const { home, ann } = twoPlayerGame();
  home.database.exec(`UPDATE streams SET ack = '{'`);
  ann.connect();
  ann.must(move(ann, 'pass'));
  expect(scrabbleOn(ann).toMove).toBe(1);
});
