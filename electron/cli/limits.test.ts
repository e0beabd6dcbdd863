import { spawnSync } from 'node:child_process';
import { closeSync, openSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_CLI } from '../../e2e/harness/cli.ts';
import { scratchFolder } from '../../e2e/harness/fixtures.ts';

const { folder, fileOf } = scratchFolder();

// Sparse, so it takes no room on the disk.
const HUGE = fileOf('huge', '');
truncateSync(HUGE, 4 * 2 ** 30);

test.each([
  { call: 'replay huge', limit: 'a game record is 5 MB' },
  { call: 'judge cat --words huge', limit: 'a word file is 100 MB' },
  { call: 'restore huge --data house', limit: 'a backup is 500 MB' },
  { call: 'moves', limit: 'a line is 1 MB' },
  { call: 'solve', limit: 'a line is 1 MB' },
])('with a heap of 64 MB, "$call" refuses four gigabytes: the limit for $limit', ({ call, limit }) => {
  const input = openSync(HUGE, 'r');
  const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=64', BUILT_CLI, ...call.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    stdio: [input, 'pipe', 'pipe'],
  });
  closeSync(input);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`the limit for ${limit}.`) });
});
