import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { gcgOf, SHORT_GAME } from '../../../shared/formats/gcg/testing/samples.ts';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';

const RECORDS = join(PACKAGE_ROOT, '../shared/records');

const { fileOf } = scratchFolder();

function replay(...args: string[]) {
  return runCli(['replay', ...args]);
}

function refusal(file: string, line: number, cause: string) {
  return { file, error: { line, message: expect.stringContaining(cause) } };
}

test('goes on after a refusal, one JSON line a file, and exits with 1', () => {
  const wrong = fileOf('wrong.gcg', gcgOf('>al: 8G JOG +11 11'));
  const missing = 'no-such-record.gcg';
  const large = fileOf('large.gcg', SHORT_GAME.padEnd(6_000_000));
  const good = fileOf('good.gcg', Buffer.from(SHORT_GAME, 'utf16le'));

  const { stdout, status } = replay('--json', wrong, missing, large, good);
  expect(jsonLines(stdout)).toEqual([
    refusal(wrong, 3, 'recorded 11, computed 22'),
    refusal(missing, 0, 'does not exist'),
    refusal(large, 0, '5 MB'),
    { file: good, plays: 3, scores: [12, 34] },
  ]);
  expect(status).toBe(1);
});

test('names the players for people, and takes its tiles from --language', () => {
  const file = fileOf('french.gcg', gcgOf('>al: 8H KA +22 22'));
  const stdout = `${file}: Al Able 22, Bo Baker 0 (1 play)\n`;
  expect(replay(file, '--language', 'french')).toMatchObject({ stdout, stderr: '', status: 0 });
});

test('an exchange of a tile that the rack lacks is a warning, and a play of one is refused', () => {
  const exchanged = fileOf('exchanged.gcg', gcgOf('>al: UUV -W +0 0'));
  const played = fileOf('played.gcg', gcgOf('>al: GJU 8G JOG +22 22'));
  const { stdout, stderr, status } = replay('--json', exchanged);
  expect([jsonLines(stdout), status]).toEqual([[{ file: exchanged, plays: 0, scores: [0, 0] }], 0]);
  expect(stderr).toContain('line 3: Warning: The exchanged tile W is not on the rack.');
  expect(jsonLines(replay('--json', played).stdout)).toEqual([refusal(played, 3, 'played tile O')]);
});

test('a call with no file exits with 2', () => {
  expect(replay()).toMatchObject({ stdout: '', status: 2 });
});

const NO_RECORDS = 'the collection of real records is not beside this checkout';

/** The rows of a table that lists records, each beginning with the record's path. */
function rowsOf(collection: string, table: string): string[][] {
  const [, ...rows] = readFileSync(join(RECORDS, collection, table), 'utf8')
    .trimEnd()
    .split('\n');
  return rows.map((row) => row.split('\t')).map(([name, ...cells]) => [join(RECORDS, collection, name!), ...cells]);
}

test('real games end with the scores that their players recorded', ({ skip }) => {
  skip(!existsSync(RECORDS), NO_RECORDS);
  const games = ['given', 'made', 'other-languages']
    .flatMap((collection) => rowsOf(collection, 'expected.tsv'))
    .map(([file, plays, first, second]) => ({
      file: file!,
      plays: Number(plays),
      scores: [first, second].map(Number),
    }));
  expect(jsonLines(replay('--json', ...games.map(({ file }) => file)).stdout)).toEqual(games);
});

test('real records with a fault are refused at its line', ({ skip }) => {
  skip(!existsSync(RECORDS), NO_RECORDS);
  const faults = rowsOf('refused', 'reasons.tsv').map(([file, line]) => ({
    file: file!,
    error: { line: Number(line) },
  }));
  expect(jsonLines(replay('--json', ...faults.map(({ file }) => file)).stdout)).toMatchObject(faults);
});
