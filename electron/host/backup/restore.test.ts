import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { newFolder, newHouse, scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { buildHistory, HistoryBuilder, playEveryKind, wholeHistory } from '../../../e2e/harness/history.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';
import { TestHouse } from '../../../e2e/harness/test-house.ts';
import { MAX_BACKUP_BYTES } from '../../../shared/protocol/files.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { backUp, restore } from '../../cli/commands/data-folder.ts';
import { streamResultsCsv } from '../files/results-csv.ts';
import { databasePath } from '../store/database.ts';
import { RESTORED_TABLES } from '../store/schema.ts';
import { MAX_LINE_BYTES } from './format.ts';

const { folder: scratch, fileOf } = scratchFolder();

async function backupOf(data: string): Promise<string> {
  const file = join(newFolder(), 'house.tilehouse');
  await backUp({ file, data });
  return file;
}

async function restoredFrom(file: string): Promise<TestHouse> {
  const data = join(newFolder(), 'new');
  await restore({ file, data });
  return newHouse({}, data);
}

function filesIn(folder: string): string[] {
  const hashOf = (path: string) => createHash('sha1').update(readFileSync(path)).digest('hex');
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => `${entry.name} ${entry.isFile() ? hashOf(join(entry.parentPath, entry.name)) : ''}`)
    .sort();
}

test('a backup restored into an empty folder gives the same history, statistics, people and words', async () => {
  const data = newFolder();
  buildHistory(data, (club) => {
    playEveryKind(club);
    club.keepScore(['Annie', 'Gone'], [200, 1]);
    club.owner.must({ type: 'merge-people', person: club.person('Annie'), into: club.person('Ann') });
    club.owner.must({ type: 'delete-person', person: club.person('Gone') });
    club.owner.must({ type: 'rule-on-word', language: 'english', word: 'blorp', ruling: 'added' });
    club.start('scrabble', ['Ann', 'Bo'], classic());
    club.playOn({ Ann: 'easy', Bo: 'easy' }, 3);
  });
  const file = await backupOf(data);
  const [before, after] = [newHouse({}, data), await restoredFrom(file)];

  const history = await wholeHistory(before.owner());
  expect(history.games).toHaveLength(9);
  expect(await wholeHistory(after.owner())).toEqual(history);
  expect(await text(streamResultsCsv(after.store))).toBe(await text(streamResultsCsv(before.store)));
  expect(after.store.people()).toEqual(before.store.people());
  expect(after.house.settings.houseWords).toEqual({ english: { added: ['BLORP'], banned: [] } });
  expect(filesIn(join(after.folder, 'words'))).toEqual(filesIn(join(data, 'words')));
});

test('every table of the store is restored, but for those of this machine', () => {
  const rows = newHouse().database.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`).all();
  const left = rows.map(({ name }) => String(name)).filter((name) => !RESTORED_TABLES.includes(name));
  expect(left).toEqual(['devices', 'settings', 'sqlite_sequence', 'streams']);
});

test('a restore over a house whose moves are damaged says how to go on', async () => {
  const home = newHouse();
  new HistoryBuilder(home).keepScore(['Ann', 'Bo'], [20, 10]);
  const { start, size } = home.database
    .prepare(
      `SELECT (rootpage - 1) * page_size AS start, page_size AS size
       FROM sqlite_schema, pragma_page_size WHERE name = 'events'`,
    )
    .get()!;
  home.close();
  const [file, path] = [await backupOf(home.folder), databasePath(home.folder)];
  writeFileSync(path, readFileSync(path).fill(255, start, start + size));
  await expect(restore({ file, data: home.folder, replace: true })).rejects.toThrow(
    'move the house’s folder elsewhere',
  );
});

describe('a house that has moved', () => {
  async function moved(play: (club: HistoryBuilder) => void) {
    const old = new TestHouse(newFolder(), { words: wordListOf('english', 'Ours', ['BLORP']) });
    play(new HistoryBuilder(old));
    const secrets = [old.house.settings.code, ...old.store.devices().map(({ tokenHash }) => tokenHash)];
    old.close();
    const file = await backupOf(old.folder);
    return { file, secrets, club: new HistoryBuilder(await restoredFrom(file)) };
  }

  test('brings no key to the old house, and no device there holds a seat until it is claimed', async () => {
    const { file, secrets, club } = await moved((old) => old.start('scrabble', ['Ann', 'Bo'], classic()));
    const contents = gunzipSync(readFileSync(file)).toString();
    expect(secrets.filter((secret) => contents.includes(`"${secret}"`))).toEqual([]);

    // Cy's device has the number that Ann's had.
    const cy = club.client('Cy');
    cy.watch({ at: 'table', table: 1 });
    expect(cy.table).toMatchObject({ viewer: null, game: { rack: null }, words: { name: 'Ours' } });
    cy.must({ type: 'claim', table: 1, seat: 0 });
    club.owner.must({ type: 'answer-claim', table: 1, device: cy.id, agree: true });
    expect(cy.table.viewer).toBe(0);
    expect(club.home.house.library.listStore.list(cy.table.words).has('BLORP'.split(''))).toBe(true);
  });

  test('gives no newcomer a deleted person’s games, and no new game a deleted one’s number', async () => {
    const { club } = await moved((old) => {
      old.keepScore(['Ann', 'Gone'], [1, 2]);
      old.owner.must({ type: 'delete-table', table: old.keepScore(['Ann', 'Gone'], []) });
      old.owner.must({ type: 'delete-person', person: old.person('Gone') });
    });
    expect(club.keepScore(['Newcomer', 'Ann'], [3])).toBe(3);
    expect((await club.ask({ about: 'games', person: club.person('Newcomer') })).games).toHaveLength(1);
  });

  test('keeps a game that was already damaged, and says so', async () => {
    const { file, club } = await moved((old) => {
      old.keepScore(['Ann', 'Bo'], [1, 2]);
      old.keepScore(['Ann', 'Bo'], [3, 4]);
      old.home.database.exec(`UPDATE events SET json = '{"type":' || char(10) WHERE table_id = 1 AND number = 1`);
    });
    expect(await restore({ file, data: newFolder() })).toMatchObject({ games: 2, damagedGames: 1 });
    expect(club.owner.view.lobby).toMatchObject({ tables: [{ id: 2 }], owner: { unreadable: [1] } });
    expect([...club.home.store.raw.events(1)][1]!.json).toBe(JSON.stringify('{"type":\n'));
  });
});

describe('over a house that has a game', () => {
  const data = join(scratch, 'house');
  const good = join(scratch, 'good.tilehouse');
  const play = (folder: string, ...scores: number[]) => {
    const home = new TestHouse(folder);
    const club = new HistoryBuilder(home);
    for (const score of scores) club.keepScore(['Ann', 'Bo'], [score]);
    home.close();
  };
  beforeAll(async () => {
    play(data, 10);
    play(join(scratch, 'other'), 20, 30);
    await backUp({ file: good, data: join(scratch, 'other') });
  });

  const bytes = () => readFileSync(good);
  const lines = (change: (all: string[]) => string[]) => () =>
    gzipSync(`${change(gunzipSync(bytes()).toString().trimEnd().split('\n')).join('\n')}\n`);
  const edited = (from: string | RegExp, to: string) => lines((all) => all.map((line) => line.replace(from, to)));
  const flipped = (at: number) => () => bytes().with(at, bytes().at(at)! ^ 1);

  test.each<[string, () => Uint8Array | string, string]>([
    ['an empty file', () => '', 'The file is empty.'],
    ['a game record', () => '#player1 al Al\n', 'This is not a Tilehouse backup.'],
    ['the house’s own database', () => readFileSync(join(data, 'house.sqlite')), 'It is a database'],
    ['a zip file', () => 'PK\x03\x04', 'It is a zip file'],
    ['a backup that has been unpacked', () => gunzipSync(bytes()), 'It has been unpacked'],
    ['another program’s gzip file', () => gzipSync('{"notes":[]}\n'), 'This is not a Tilehouse backup.'],
    ['a newer backup', edited('"version":2', '"version":3'), 'made by a newer Tilehouse (format 3;'],
    ['one with a newer kind of row', edited('"of":"people"', '"of":"pets"'), 'made by a newer Tilehouse.'],
    ['a backup cut short', () => bytes().subarray(0, -9), 'damaged: it is cut short.'],
    ['one with a changed byte', flipped(400), 'This backup is damaged'],
    ['one with a wrong checksum', flipped(-6), 'damaged: some of its bytes have changed.'],
    ['one with no end', lines((all) => all.slice(0, -1)), 'damaged: it is cut short.'],
    ['one that lacks a game', lines((all) => all.toSpliced(1, 1)), 'damaged: parts of it are missing'],
    ['one with a game twice', lines((all) => all.with(2, all[1]!)), 'damaged: its games are out of order.'],
    ['two end to end', () => Buffer.concat([bytes(), bytes()]), 'This backup is damaged'],
    ['one with a word list that leads elsewhere', edited('"file":"', '"file":"../'), 'its line 4 cannot be read.'],
    ['one with a person merged into nobody', edited('"sameAs":null', '"sameAs":9'), 'its people cannot be read.'],
    ['one with an endless line', lines((all) => all.with(1, ' '.repeat(MAX_LINE_BYTES))), 'a line of over 8 MB.'],
  ])('%s is refused, and not a byte changes', async (_, content, why) => {
    const before = filesIn(data);
    await expect(restore({ file: fileOf('bad', content()), data, replace: true })).rejects.toThrow(why);
    expect(filesIn(data)).toEqual(before);
  });

  test('a file over the limit is refused unread, and no folder is made for it', async () => {
    const file = join(newFolder(), 'huge');
    writeFileSync(file, bytes());
    truncateSync(file, MAX_BACKUP_BYTES + 1);
    await expect(restore({ file, data: `${file}-house` })).rejects.toThrow('the limit for a backup is 500 MB.');
    expect(existsSync(`${file}-house`)).toBe(false);
  });

  test('a restore needs --replace, and can then be undone from the backup that it makes first', async () => {
    const folder = newFolder();
    play(folder, 10);
    const scores = async () => {
      const home = new TestHouse(folder);
      const { games } = await wholeHistory(home.owner());
      home.close();
      return games.map(({ seats }) => seats[0]!.score);
    };
    await expect(restore({ file: good, data: folder })).rejects.toThrow('already holds 1 game, 2 people');
    expect(await scores()).toEqual([10]);
    const { keptAs } = await restore({ file: good, data: folder, replace: true });
    expect(await scores()).toEqual([30, 20]);
    const undone = await restore({ file: keptAs!, data: folder, replace: true });
    expect(await scores()).toEqual([10]);
    expect(undone.keptAs).not.toBe(keptAs);
  });
});
