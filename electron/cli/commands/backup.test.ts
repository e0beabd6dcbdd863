import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { BUILT_CLI, jsonLines } from '../../../e2e/harness/cli.ts';
import { shuffleTiles } from '../../../e2e/harness/long-game.ts';
import { newHouse, scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { buildHistory, HistoryBuilder } from '../../../e2e/harness/history.ts';

const { folder, fileOf } = scratchFolder();
beforeAll(() => buildHistory(join(folder, 'old'), (club) => club.keepScore(['=1+1', 'Bo'], [10, 20])));

/** With little memory. */
function tilehouse(...args: string[]) {
  return spawnSync(process.execPath, ['--max-old-space-size=64', BUILT_CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}

test('a house is backed up, restored and exported, and neither a file nor a house is overwritten unasked', () => {
  const held = { file: 'a.tilehouse', name: 'Kitchen', games: 1, people: 2, houseWords: 0, lists: 0 };
  expect(jsonLines(tilehouse('backup', 'a.tilehouse', '--data', 'old', '--json').stdout)).toEqual([
    { ...held, bytes: readFileSync(join(folder, 'a.tilehouse')).length },
  ]);
  expect(tilehouse('export', 'a.tilehouse', '--data', 'old')).toMatchObject({
    status: 1,
    stderr: 'tilehouse: a.tilehouse already exists. Add --replace to write over it.\n',
  });

  expect(jsonLines(tilehouse('restore', 'a.tilehouse', '--data', 'new', '--json').stdout)).toMatchObject([
    { ...held, keptAs: null },
  ]);
  expect(tilehouse('restore', 'a.tilehouse', '--data', 'new')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Add --replace'),
  });
  expect(tilehouse('export', 'a.csv', '--data', 'new')).toMatchObject({
    status: 0,
    stdout: 'The results are in a.csv.\n',
  });
  expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toContain(`"'=1+1",,"lost",2,10,`);
});

// With a limit of 4 KB on the size of a file, nothing can be written to a house. A small backup still fits.
test.skipIf(process.platform === 'win32').each(['closed', 'killed'])(
  'a house that was %s is backed up from a full disk',
  (how) => {
    const home = newHouse();
    new HistoryBuilder(home).keepScore(['Ann', 'Bo'], [10, 20]);
    if (how === 'closed') home.close();
    cpSync(home.folder, join(folder, how), { recursive: true });
    expect(existsSync(join(folder, how, 'house.sqlite-wal'))).toBe(how === 'killed');

    const command = [process.execPath, BUILT_CLI, 'backup', `${how}.tilehouse`, '--data', how];
    const full = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], { cwd: folder, encoding: 'utf8' });
    expect(full).toMatchObject({ status: 0, stderr: '' });
    for (const args of [
      ['restore', `${how}.tilehouse`, '--data', `${how}-copy`],
      ['backup', `${how}-again`, '--data', how],
    ]) {
      expect(jsonLines(tilehouse(...args, '--json').stdout)).toMatchObject([{ games: 1, people: 2 }]);
    }
  },
);

test('a game in which 144 tiles were moved 5,000 times is backed up and restored in little memory', () => {
  const home = newHouse();
  const table = shuffleTiles(new HistoryBuilder(home), 2);
  const { record, events } = home.store.table(table)!;
  const more = Array.from({ length: 5000 }, (_, index) => events.at(index % 2 === 0 ? -2 : -1)!);
  const longer = { ...record, eventCount: record.eventCount + more.length };
  home.store.commit({ tables: [{ record: longer, ended: false, events: more, entry: undefined }] });
  const { live } = home.house.table(table)!;
  home.close();

  expect(tilehouse('backup', 'long.tilehouse', '--data', home.folder)).toMatchObject({ status: 0 });
  expect(jsonLines(tilehouse('restore', 'long.tilehouse', '--data', 'long', '--json').stdout)).toMatchObject([
    { games: 1, damagedGames: 0 },
  ]);
  expect(newHouse({}, join(folder, 'long')).house.table(table)).toMatchObject({ eventCount: longer.eventCount, live });
}, 120_000);

test('a small file that unpacks to a gigabyte is refused', () => {
  const heading = gzipSync('{"tilehouse":"backup","version":1,"madeAt":0}\n');
  fileOf('bomb', Buffer.concat([heading, ...Array<Buffer>(1024).fill(gzipSync(Buffer.alloc(2 ** 20, '[')))]));
  expect(tilehouse('restore', 'bomb', '--data', 'bombed')).toMatchObject({
    status: 1,
    stderr: 'tilehouse: bomb: This backup is damaged: it has a line of over 8 MB. Nothing has changed.\n',
  });
});

test('a folder with no house, or whose house is open, is not backed up', () => {
  expect(tilehouse('backup', 'b.tilehouse', '--data', 'nowhere').stderr).toContain('There is no house in nowhere.');
  expect(tilehouse('backup', 'b.tilehouse', '--data', newHouse().folder).stderr).toContain(
    'Another Tilehouse is using',
  );
  expect(['b.tilehouse', 'nowhere'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});
