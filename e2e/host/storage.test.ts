import { DatabaseSync } from '@photostructure/sqlite';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databasePath } from '../../electron/host/store/database.ts';
import { Store } from '../../electron/host/store/store.ts';
import { codeOf } from '../../electron/host/system/errors.ts';
import { BUILT_CLI, ON_LOOPBACK } from '../harness/cli.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { newFolder, twoPlayerGame } from '../harness/fixtures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';

const MEGABYTES = 8;
const OWN_NAMESPACE = ['--map-root-user', '--mount'];

const CAN_MAKE_DISKS = spawnSync('unshare', [...OWN_NAMESPACE, 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0;

/** A real file system of a few megabytes, at `folder` in a mount namespace of its own. It goes when it is removed. */
async function smallDisk(folder: string) {
  const script = `mount -t tmpfs -o size=${MEGABYTES}m none "$0" && echo && read line`;
  const holder = spawn('unshare', [...OWN_NAMESPACE, 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(holder.stdout, 'data');
  const launcher = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const fromOutside = join('/proc', String(holder.pid), 'root', folder);
  const ballast = join(fromOutside, 'ballast');
  const remount = (how: string) =>
    execFileSync('nsenter', [...launcher.slice(1), 'mount', '-o', `remount,bind,${how}`, folder]);

  return {
    /** Goes before a command that is to see the disk. */
    launcher,
    /** The same folder, as this process can reach it. */
    fromOutside,
    fill(): void {
      try {
        writeFileSync(ballast, Buffer.alloc(MEGABYTES * 2 ** 20, 1));
      } catch (error) {
        if (codeOf(error) !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
    makeReadOnly: () => void remount('ro'),
    makeWritable: () => void remount('rw'),
    remove: () => void holder.stdin.end(),
  };
}

function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const hashOf = (name: string) => createHash('sha1').update(readFileSync(join(folder, name)));
  return Object.fromEntries(files.map(({ name }) => [name, hashOf(name).digest('hex')]));
}

/** What a host says when it cannot open the house: one plain line, and exit code 1. */
function refusalAt(data: string, launcher: readonly string[] = []): string {
  const [program, ...call] = [...launcher, process.execPath, BUILT_CLI, 'serve', ...ON_LOOPBACK, '--data', data];
  const { status, stdout, stderr } = spawnSync(program!, call, { encoding: 'utf8', timeout: 60_000 });
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  return stderr;
}

describe.runIf(CAN_MAKE_DISKS)('on a small real disk, which takes Linux and its namespaces', () => {
  /** Ann plays alone against the clock, and has exchanged once. */
  async function begin() {
    const folder = newFolder();
    const disk = await smallDisk(folder);
    const data = join(folder, 'house');
    onTestFinished(disk.remove);
    const host = new HostProcess(['serve'], { folder: data, launcher: disk.launcher });
    onTestFinished(() => host.close());
    await host.start();
    const ann = await SocketClient.join(host.links.joinUrl, 'Ann');
    await startTable([ann], 'scrabble', classic({ kind: 'game', minutes: 25 }));
    const exchange = () => move(ann, 'exchange', { tiles: scrabbleOn(ann).rack });
    await ann.must(exchange());
    return { disk, data, host, ann, exchange };
  }

  test('when it fills, nothing is acknowledged and everyone is told, and with room again the move runs once', async () => {
    const { disk, host, ann, exchange } = await begin();
    disk.fill();
    const number = ann.protocol.post(exchange());
    await ann.until(() => ann.view.house.cannotSave);
    expect(ann.view).toMatchObject({
      ack: { last: number - 1 },
      house: { cannotSave: expect.stringContaining('disk is full'), cannotSaveCode: 'disk-full' },
      table: { clock: { running: false } },
    });
    await expect(SocketClient.join(host.links.joinUrl, 'Ben')).rejects.toThrow('cannot-save');

    disk.free();
    await ann.until(() => ann.protocol.replies.has(number));
    expect([ann.view.house.cannotSave, scrabbleOn(ann).turns.length]).toEqual([null, 2]);
  });

  test.each([
    { path: 'backup', bytes: 100 },
    { path: 'backup', bytes: 1_000_000 },
    { path: 'word-lists', bytes: 100 },
  ])('an upload of $bytes bytes to $path is refused for the disk, and not as too large', async ({ path, bytes }) => {
    const { disk, host } = await begin();
    const owner = await SocketClient.join(host.links.ownerUrl, 'Olga');
    disk.fill();
    const headers = { Authorization: `Bearer ${owner.protocol.keys.token}` };
    const response = await fetch(host.links.url + path, { method: 'POST', headers, body: 'cat\n'.repeat(bytes / 4) });
    expect([response.status, await response.json()]).toMatchObject([503, { error: { causeCode: 'disk-full' } }]);
  });

  test('a log that has no room harms nobody, and the report still says what happened', async () => {
    const { disk, host, ann, exchange } = await begin();
    const owner = await SocketClient.join(host.links.ownerUrl, 'Olga');
    // A file that is there may have room left in its last block.
    const logs = join(disk.fromOutside, 'house', 'logs');
    truncateSync(join(logs, 'tilehouse.log'));
    disk.fill();
    const number = ann.protocol.post(exchange());
    await ann.until(() => ann.view.house.cannotSave);
    const headers = { Authorization: `Bearer ${owner.protocol.keys.token}` };
    expect(await (await fetch(`${host.links.url}report`, { headers })).text()).toMatch(/Cannot save: .*disk is full/);
    expect(readFileSync(join(logs, 'tilehouse.log'), 'utf8')).toBe('');

    disk.free();
    await ann.until(() => ann.protocol.replies.has(number));
    expect([readFileSync(join(logs, 'tilehouse.log'), 'utf8'), host.stderr]).toEqual([
      expect.stringContaining('Saving works again.'),
      '',
    ]);
  });

  test.each(['SIGKILL', 'SIGTERM'] as const)('a host that meets %s while it is full loses nothing', async (signal) => {
    const { disk, host, ann, exchange } = await begin();
    disk.fill();
    const number = ann.protocol.post(exchange());
    await ann.until(() => ann.view.house.cannotSave);
    await host.kill(signal);

    disk.free();
    await ann.connect((await host.start()).links.url);
    await ann.until(() => ann.protocol.replies.has(number));
    expect([ann.protocol.replies.get(number), scrabbleOn(ann).turns.length]).toEqual([{ number }, 2]);
  });

  test.each([
    { state: 'full', signal: 'SIGTERM', says: 'disk is full' },
    { state: 'read-only', signal: 'SIGKILL', says: 'read-only' },
  ] as const)('when it is $state after $signal, the house says so and opens later', async ({ state, signal, says }) => {
    const { disk, data, host, ann } = await begin();
    const { rack } = scrabbleOn(ann);
    await host.kill(signal);
    const [spoil, repair] = state === 'full' ? [disk.fill, disk.free] : [disk.makeReadOnly, disk.makeWritable];
    spoil();
    const before = contentsOf(join(disk.fromOutside, 'house'));
    expect(refusalAt(data, disk.launcher)).toMatch(new RegExp(`Games cannot be saved in ${data}: .*${says}`));
    expect(contentsOf(join(disk.fromOutside, 'house'))).toEqual(before);

    repair();
    await ann.connect((await host.start()).links.url);
    expect(scrabbleOn(ann).rack).toEqual(rack);
  });
});

/** A house as a kill leaves it, with its latest moves in the log. */
function killedHouse(lastWords = ''): string {
  const { home } = twoPlayerGame();
  const folder = newFolder();
  home.database.exec(`PRAGMA wal_checkpoint; UPDATE devices SET name = upper(name); ${lastWords}`);
  cpSync(home.folder, folder, { recursive: true });
  return folder;
}

test.each<[string, (file: string) => void]>([
  ['has been emptied', (file) => truncateSync(file)],
  ['has been deleted', (file) => rmSync(file)],
  ['has a spoilt log', (file) => writeFileSync(`${file}-wal`, readFileSync(`${file}-wal`).fill(0, 0, 512))],
])('a killed house whose file %s is refused, and nothing is touched', (_, spoil) => {
  const folder = killedHouse();
  spoil(databasePath(folder));
  const before = contentsOf(folder);
  expect(() => new Store(folder)).toThrow(`${databasePath(folder)} is damaged`);
  expect(contentsOf(folder)).toEqual(before);
});

test('a killed house of a newer format is refused, and keeps all that was in its log', () => {
  const folder = killedHouse('PRAGMA user_version = 99');
  expect(refusalAt(folder)).toContain('was saved by a newer Tilehouse');
  const database = new DatabaseSync(databasePath(folder));
  expect(
    database.prepare('SELECT group_concat(name) AS names, user_version FROM devices, pragma_user_version').get(),
  ).toEqual({
    names: 'OLGA,ANN,BEN',
    user_version: 99,
  });
  database.close();
});

test('an index that has lost a game is damage, and the game is not passed over in silence', () => {
  const { home } = twoPlayerGame();
  home.close();
  const database = new DatabaseSync(databasePath(home.folder));
  const { rootpage } = database.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'tables_by_age'`).get();
  database.close();
  const countOfRows = (rootpage - 1) * 4096 + 3;
  writeFileSync(
    databasePath(home.folder),
    readFileSync(databasePath(home.folder)).fill(0, countOfRows, countOfRows + 2),
  );
  expect(() => home.open()).toThrow('is damaged');
});

test('a file in the place of the folder, or a folder in the place of the file, is named', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'notes'), 'Milk');
  expect(() => new Store(join(folder, 'notes'))).toThrow('it is not a folder');
  mkdirSync(databasePath(folder));
  expect(() => new Store(folder)).toThrow('house.sqlite is a folder');
});
