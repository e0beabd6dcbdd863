import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { BUILT_CLI, jsonLines } from '../../../e2e/harness/cli.ts';
import { newHouse, scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { buildHistory } from '../../../e2e/harness/history.ts';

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
