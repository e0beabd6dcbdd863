import { expect, test } from 'vitest';
import { describeFileRefusal } from '../../../shared/protocol/file-refusals.ts';
import { causeOf, messageOfRefusal } from './errors.ts';

const failure = (message: string, fields: object) => Object.assign(new Error(message), fields);

test.each([
  { error: failure('ENOSPC: no space left on device', { code: 'ENOSPC' }), page: 'the disk is full' },
  { error: failure('disk I/O error', { code: 'ERR_SQLITE_ERROR', errcode: 778 }), page: 'the disk reports an error' },
  { error: new Error('no copy', { cause: failure('EROFS', { code: 'EROFS' }) }), page: 'the disk is read-only' },
  { error: failure('EMFILE: too many open files', { code: 'EMFILE' }), page: 'EMFILE: too many open files' },
])('a program is told "$error.message", and a page says "$page"', ({ error, page }) => {
  const refusal = { code: 'restore-failed', ...causeOf(error) } as const;
  expect(messageOfRefusal(refusal)).toBe(`Nothing was restored: ${error.message}`);
  expect(describeFileRefusal(refusal)).toBe(`Nothing was restored: ${page}`);
});

test.each(['no-safety-copy', 'restore-failed'] as const)('%s over a damaged house says how to go on', (code) => {
  const error = failure('database disk image is malformed', { code: 'ERR_SQLITE_ERROR', errcode: 11 });
  expect(describeFileRefusal({ code, ...causeOf(error) })).toContain('move the house’s folder elsewhere');
});
