import { DatabaseSync } from '@photostructure/sqlite';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newFolder, newHost, newHouse, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import {
  DAMAGED_PROGRESS,
  MAX_BACKUP_BYTES,
  type RestoreOffer,
  type RestoreResult,
} from '../../../shared/protocol/files.ts';
import { restore } from '../../cli/commands/data-folder.ts';
import { databasePath } from '../store/database.ts';
import { writeFileAtomically } from '../system/files.ts';
import { streamBackup } from './format.ts';
import { replaceHouse, stageBackup } from './restore.ts';

async function openHouse(data = newFolder()) {
  const host = await newHost({ data });
  const [olga, ann] = [await SocketClient.join(host.ownerUrl, 'Olga'), await SocketClient.join(host.joinUrl, 'Ann')];
  const headersOf = (client: SocketClient) => ({ Authorization: `Bearer ${client.protocol.keys.token}` });
  const call = (path: string, body?: ArrayBuffer | string, client = olga) =>
    fetch(new URL(path, host.url), { method: body === undefined ? 'GET' : 'POST', headers: headersOf(client), body });
  const offer = async (body: ArrayBuffer) => (await (await call('/backup', body)).json()) as RestoreOffer;
  const stagingFolders = () => readdirSync(data).filter((name) => name.startsWith('.restoring'));
  return { host, olga, ann, headersOf, call, offer, stagingFolders };
}

test('a guest can neither take a backup nor bring one', async () => {
  const { ann, call } = await openHouse();
  const answers = [
    await call('/backup', undefined, ann),
    await call('/backup', '', ann),
    await call('/backup/x/restore', '', ann),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
});

test('a backup that has to leave out progress says so, and still holds the games', async () => {
  const { home } = twoPlayerGame();
  home.close();
  const backUp = () => runCli(['backup', join(newFolder(), 'backup'), '--data', home.folder, '--json']);
  expect(backUp().stderr).toBe('');

  const path = databasePath(home.folder);
  const database = new DatabaseSync(path);
  const { rootpage } = database.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'progress'`).get();
  database.close();
  writeFileSync(path, readFileSync(path).fill(0, (rootpage - 1) * 4096, rootpage * 4096));
  expect(backUp()).toMatchObject({
    stderr: expect.stringContaining(DAMAGED_PROGRESS),
    json: [{ damagedProgress: true }],
  });

  const response = await (await openHouse(home.folder)).call('/backup');
  expect(response.headers.get('Tilehouse-Warning')).toBe(DAMAGED_PROGRESS);
  const sound = await openHouse();
  expect((await sound.offer(await response.arrayBuffer())).backup.games).toBe(1);
  expect((await sound.call('/backup')).headers.has('Tilehouse-Warning')).toBe(false);
});

test('so does the copy that is made before a restore', async () => {
  const file = join(newFolder(), 'backup');
  writeFileSync(file, Buffer.from(await (await (await openHouse()).call('/backup')).arrayBuffer()));
  function houseWithDamagedRow(): string {
    const { home } = twoPlayerGame();
    home.close();
    const path = databasePath(home.folder);
    const database = new DatabaseSync(path);
    database.exec(`INSERT INTO progress VALUES (1, 'spoilt', 'key', 0, 'true')`);
    database.close();
    // The row's header now claims more text than the row has. The table can still be emptied.
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill(0x7f, bytes.indexOf('spoilt') - 1, bytes.indexOf('spoilt')));
    return home.folder;
  }

  expect(runCli(['restore', file, '--data', houseWithDamagedRow(), '--replace', '--json'])).toMatchObject({
    stderr: expect.stringContaining(DAMAGED_PROGRESS),
    json: [{ damagedProgress: true }],
  });
  const { call, offer } = await openHouse(houseWithDamagedRow());
  const { ticket } = await offer(new Uint8Array(readFileSync(file)).buffer);
  expect(await (await call(`/backup/${ticket}/restore`, '')).json()).toMatchObject({ damagedProgress: true });
});

test('an imported list moves with its house, which changes only at the second request', async () => {
  const old = await openHouse();
  await old.call('/word-lists?name=Club&language=english', 'BLORP a soft noise\nZIB a small thing\n');
  await old.olga.must({ type: 'rename-house', name: 'Old House' });
  const backup = await (await old.call('/backup')).arrayBuffer();

  const { host, olga, ann, call, offer, stagingFolders } = await openHouse();
  await startTable([ann], 'scrabble', classic());
  const superseded = await offer(backup);
  const { ticket, ...sizes } = await offer(backup);
  expect(sizes).toMatchObject({ backup: { name: 'Old House', games: 0, lists: 1 }, house: { games: 1, people: 1 } });
  expect((await call(`/backup/${superseded.ticket}/restore`, '')).status).toBe(404);
  expect(host.house.table(1)).toBeDefined();

  expect(await (await call(`/backup/${ticket}/restore`, '')).json()).toEqual({
    keptAs: expect.stringContaining('before-restore'),
  });
  await ann.until(() => ann.view.table === null);
  await olga.until(() => olga.view.house.name === 'Old House');
  expect(olga.view).toMatchObject({ house: { you: { owner: true } }, lobby: { tables: [], household: [] } });
  const { library, settings } = host.house;
  expect(library.listStore.definition(settings.lists[0]!, 'BLORP')).toBe('a soft noise');
  expect(library.listStore.list(settings.lists[0]!).graph.wordCount).toBe(2);
  expect(await startTable([ann], 'scrabble', classic())).toBe(2);
  expect(stagingFolders()).toEqual([]);
});

test('an upload that is refused, too large, turned down or left by a crash leaves nothing behind', async () => {
  const data = newFolder();
  mkdirSync(join(data, '.restoring-abc123'));
  const { host, olga, headersOf, call, offer, stagingFolders } = await openHouse(data);
  expect((await call('/backup', 'eggs')).status).toBe(422);

  const headers = { ...headersOf(olga), 'Content-Length': MAX_BACKUP_BYTES + 1 };
  const sending = request(new URL('/backup', host.url), { method: 'POST', headers }).on('error', () => undefined);
  sending.flushHeaders();
  expect(((await once(sending, 'response')) as [IncomingMessage])[0].statusCode).toBe(413);
  sending.destroy();

  const { ticket } = await offer(await (await call('/backup')).arrayBuffer());
  expect(stagingFolders()).toEqual([ticket]);
  await call(`/backup/${ticket}/discard`, '');
  expect(stagingFolders()).toEqual([]);
});

test('every turn that is accepted during a restore is in the safety copy', async () => {
  const { ann, call, offer } = await openHouse();
  const { ticket } = await offer(await (await call('/backup')).arrayBuffer());
  const table = (await ann.must({ type: 'open-table', kind: 'scorekeeper', options: classic() })).table!;
  await ann.must({ type: 'sit', table, name: 'Bo' });
  await ann.must({ type: 'start', table });

  const restoring = call(`/backup/${ticket}/restore`, '');
  let accepted = 0;
  for (; ; accepted++) {
    const command = { type: 'enter', line: accepted, entry: { kind: 'score', points: 1 }, anyway: true };
    const reply = await ann.send({ type: 'act', table, seat: 0, command });
    if (reply.refusal) break;
  }

  const data = newFolder();
  await restore({ file: ((await (await restoring).json()) as RestoreResult).keptAs!, data });
  expect(newHouse({}, data).house.table(table)!.live!.summary.scores).toEqual([
    Math.ceil(accepted / 2),
    Math.floor(accepted / 2),
  ]);
});

test('play that was held for a restore that fails goes on, with no move lost and no time charged', async () => {
  const { home, ann, table } = twoPlayerGame(classic({ kind: 'turn', seconds: 30 }));
  const failing = home.house.holdPlayToRestore(() => {
    ann.protocol.post(move(ann, 'pass'));
    home.wait(60);
    expect(ann.view).toMatchObject({ house: { cannotSave: 'a backup is being restored' } });
    expect(scrabbleOn(ann).turns).toEqual([]);
    expect(() => home.house.transact((state) => state.deleteTable(table))).toThrow('being restored');
    return Promise.reject(new Error('the disk is full'));
  });
  await expect(failing).rejects.toThrow('full');
  home.settle();
  expect(ann.view).toMatchObject({ house: { cannotSave: null }, table: { clock: { now: 0, running: true } } });
  expect(scrabbleOn(ann).turns).toMatchObject([{ type: 'passed' }]);
});

async function stagedCopyOf(club: HistoryBuilder) {
  const file = join(newFolder(), 'backup');
  await writeFileAtomically(file, streamBackup(club.home));
  return stageBackup(file, newFolder());
}

test('a move that waited for a restore is refused, and does not land in the restored game', async () => {
  const club = new HistoryBuilder(newHouse());
  const { home } = club;
  const table = club.start('scorekeeper', ['Ann', 'Bo'], classic());
  const staged = await stagedCopyOf(club);
  const { protocol } = club.client('Ann');
  const command = { type: 'enter', line: 0, entry: { kind: 'score', points: 5 } };

  const number = await home.house.holdPlayToRestore(() => {
    const posted = protocol.post({ type: 'act', table, seat: 0, command });
    home.settle();
    home.house.reloadAfter(() => replaceHouse(home, staged));
    return Promise.resolve(posted);
  });
  home.settle();
  expect(protocol.replies.get(number)?.refusal).toEqual({ code: 'house-restored' });
  expect(home.house.table(table)!.live!.summary.scores).toEqual([0, 0]);
});

test('a timed game that is restored into a running house is paused, its clock where it was', async () => {
  const old = new HistoryBuilder(newHouse());
  const table = old.start('scrabble', ['Ann', 'Bo'], classic({ kind: 'turn', seconds: 30 }));
  old.home.wait(10);
  const staged = await stagedCopyOf(old);

  const home = newHouse();
  home.wait(60);
  home.house.reloadAfter(() => replaceHouse(home, staged));
  expect(home.house.table(table)).toMatchObject({ clock: 10_000, pause: { why: 'restart' }, eventCount: 2 });
});

test('if the disk fills during a restore, the house goes on as it was', async () => {
  const old = new HistoryBuilder(newHouse());
  for (let game = 0; game < 10; game++) old.keepScore(['Ann', 'Bo'], ['8G JOG', '8J S']);
  const staged = await stagedCopyOf(old);

  const club = new HistoryBuilder(newHouse());
  const { home } = club;
  club.keepScore(['Cy', 'Di'], [5]);
  const before = await club.ask({ about: 'games' });
  home.database.exec('PRAGMA max_page_count = 1');
  expect(() => home.house.reloadAfter(() => replaceHouse(home, staged))).toThrow(/^Nothing was restored: .*full/);
  expect(await club.ask({ about: 'games' })).toEqual(before);

  home.database.exec('PRAGMA max_page_count = 100000');
  home.house.reloadAfter(() => replaceHouse(home, staged));
  expect((await club.ask({ about: 'games' })).games).toHaveLength(10);
});
