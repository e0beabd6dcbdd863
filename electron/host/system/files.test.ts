import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { UserError } from './errors.ts';
import { MEGABYTE, readTextFile } from './files.ts';

const { folder, fileOf } = scratchFolder();
const limit = { maxBytes: MEGABYTE, what: 'word file' };

test('reads a file that is just at the limit', async () => {
  expect(await readTextFile(fileOf('full', 'a'.repeat(MEGABYTE)), limit)).toHaveLength(MEGABYTE);
});

test.each([
  { path: join(folder, 'missing'), cause: 'does not exist' },
  { path: folder, cause: 'is a folder' },
  { path: fileOf('large', 'a'.repeat(MEGABYTE + 1)), cause: 'the limit for a word file is 1 MB' },
  { path: fileOf('binary', 'PK\x03\x04\0\0'), cause: 'holds binary data' },
])('says "$cause"', async ({ path, cause }) => {
  await expect(readTextFile(path, limit)).rejects.toThrow(UserError);
  await expect(readTextFile(path, limit)).rejects.toThrow(cause);
});
