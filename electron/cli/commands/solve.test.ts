import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { crosswordProblems, tilesOf } from '../../../shared/bots/solver/testing/crossword.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

const WORDS = ['cat', 'to', 'ocho'];
const words = scratchFolder().fileOf('words.txt', WORDS.join('\n'));

function solve(args: string[], input?: string) {
  return runCli(['solve', '--words', words, ...args], input);
}

test('prints a crossword of the letters, in rows of one length', () => {
  const { status, json } = solve(['--json', 'otac']);
  expect({ status, json }).toEqual({
    status: 0,
    json: [{ letters: 'OTAC', grid: expect.any(Array), ms: expect.any(Number) }],
  });
  expect(crosswordProblems(wordListOf('english', 'test', WORDS), tilesOf(...json[0].grid), [...'CATO'])).toEqual([]);
  expect(new Set(json[0].grid.map((row: string) => row.length)).size).toBe(1);
});

test('reads one set a line, and goes on after one that fails or is refused', () => {
  expect(solve(['--json'], '\ufeffQQ\r\n\r\nCA7\r\nT A C')).toMatchObject({
    status: 1,
    json: [
      { letters: 'QQ', grid: null },
      { letters: 'CA7', grid: null, error: { message: expect.stringContaining('"7"') } },
      { grid: ['CAT'] },
    ],
    stderr: expect.stringContaining('"7", which is on no english tile'),
  });
});

test('a two-letter tile is one square, and a space splits it', () => {
  expect(solve(['--json', '--language', 'spanish', 'CHOO', 'C HOO']).json).toMatchObject([
    { grid: ['O[CH]O'] },
    { grid: null },
  ]);
});

test('draws the grid for people, and keeps to the shortest word', () => {
  expect(solve(['--shortest', '3', 'act', 'cato']).stdout).toBe('ACT\n\n  C A T\n\nCATO: no crossword found.\n');
});
