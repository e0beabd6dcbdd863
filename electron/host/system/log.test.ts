import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../../../e2e/harness/fixtures.ts';
import { range } from '../../../shared/base/lists.ts';
import { describeFault, Log, MAX_LOG_BYTES } from './log.ts';

const messagesIn = (log: Log) => log.lastLines.map((line) => line.replace(/^[\d-]+ [\d:]+ {2}/, ''));

test('it keeps to two small files, and its end is there after a restart', () => {
  const folder = newFolder();
  const log = new Log(folder);
  for (const index of range(600)) log.write(`${index} ${'é'.repeat(200)}`);
  const sizes = readdirSync(join(folder, 'logs')).map((name) => statSync(join(folder, 'logs', name)).size);
  expect(sizes.map((size) => size <= MAX_LOG_BYTES)).toEqual([true, true]);

  const numbers = messagesIn(new Log(folder)).map((message) => parseInt(message));
  expect(numbers.length).toBeGreaterThan(150);
  expect(numbers).toEqual(range(600).slice(-numbers.length));
});

test('a message is one line, and one that keeps coming is counted', () => {
  const folder = newFolder();
  const log = new Log(folder);
  for (const message of ['Two\nlines', ...range(150).map(() => 'Again'), 'Other']) log.write(message);
  expect(messagesIn(log)).toEqual(['Two lines', 'Again', 'Again (10 times)', 'Again (100 times)', 'Other']);
  expect(readFileSync(join(folder, 'logs', 'tilehouse.log'), 'utf8')).toBe(`${log.lastLines.join('\n')}\n`);
});

test('what cannot be written is still remembered', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'logs'), 'A file in the place of the folder');
  const log = new Log(folder);
  log.write('Started');
  expect(messagesIn(log)).toEqual(['Started']);
});

test('a fault is told by its kind and place, and never by its message or its folder', () => {
  const error = Object.assign(new TypeError('No Q in AEGJOST\n    at AEGJOST (rack.ts:1:1)'), { code: 'E_RACK' });
  expect(describeFault(error)).toMatch(/^TypeError E_RACK at log\.test\.ts:\d+( |$)/);
  expect(describeFault(error)).not.toMatch(/AEGJOST|[/\\]/);
  expect(describeFault('AEGJOST')).toBe('a thrown string');
});
