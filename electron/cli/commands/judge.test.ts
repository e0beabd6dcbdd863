import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';

const { fileOf } = scratchFolder();
const words = fileOf('club.txt', 'cat\ndog\naño\n');

test('good words in any case exit with 0', () => {
  expect(runCli(['judge', 'cat', 'DOG', '--words', words])).toMatchObject({
    status: 0,
    stdout: 'Valid in club.txt: CAT, DOG\n',
    stderr: '',
  });
});

test('one bad word makes the answer no', () => {
  expect(runCli(['judge', 'Año', 'ano', 'c4t', '--language', 'spanish', '--words', words, '--json'])).toMatchObject({
    status: 1,
    json: [{ valid: false, invalid: ['ANO', 'C4T'] }],
  });
});

test('skipped lines go to standard error, clear of the JSON', () => {
  expect(runCli(['judge', 'cat', '--json', '--words', fileOf('titled.txt', 'Our own words\ncat\n')])).toMatchObject({
    status: 0,
    json: [{ valid: true, invalid: [] }],
    stderr: expect.stringContaining('line 1: "Our own words"'),
  });
});

test('a file that cannot be used is refused in one line', () => {
  expect(runCli(['judge', 'cat', '--words', 'missing.txt'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'tilehouse: missing.txt does not exist.\n',
  });
});

test('no word at all is a wrong call', () => {
  expect(runCli(['judge']).status).toBe(2);
});

test('a line of two words is skipped, with the flag that keeps them', () => {
  const call = ['judge', 'loba', '--words', fileOf('forms.txt', 'luna\nlobo loba\nmar\n')];
  expect(runCli(call)).toMatchObject({ status: 1, stderr: expect.stringContaining('add --lines words') });
  expect(runCli([...call, '--lines', 'words'])).toMatchObject({ status: 0, stderr: '' });
  expect(runCli(['judge', 'cat', '--lines', 'words']).status).toBe(2);
});
