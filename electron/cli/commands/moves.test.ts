import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';

const words = scratchFolder().fileOf('words.txt', 'jog\njogs\n');
const JOG = `${'15/'.repeat(7)}6JOG6${'/15'.repeat(7)}`;

function moves(args: string[], input: string) {
  return runCli(['moves', '--words', words, ...args], input);
}

test('lists every play, best first, and goes on after a line that it refuses', () => {
  const plays = [
    { at: '8G', word: 'JOGS', score: 12 },
    { at: '8G', word: 'JOGs', score: 11 },
  ];
  expect(moves(['--json'], `\ufeff15/15 S/ 0/0 0\r\n\r\n${JOG} ?S/ 0/22 0\r\n${JOG} Q/ 0/22 0`)).toMatchObject({
    status: 1,
    json: [
      { error: { line: 1, message: 'The board has 2 rows, not 15.' } },
      { count: 2, scoreSum: 23, topScore: 12, plays },
      { count: 0, scoreSum: 0, topScore: 0, plays: [] },
    ],
    stderr: 'tilehouse: line 1: The board has 2 rows, not 15.\n',
  });
});

test('a summary has only the figures, and UTF-16 is read', () => {
  const { status, json } = moves(['--json', '--summary'], [...`${JOG} S/ 0/22 0\n`, ''].join('\0'));
  expect({ status, json }).toEqual({ status: 0, json: [{ count: 1, scoreSum: 12, topScore: 12 }] });
});

test('prints a table for people', () => {
  expect(moves([], `${JOG} S/ 0/22 0`).stdout).toBe('Plays: 1. Sum of scores: 12. Top score: 12.\n   12  8G   JOGS\n');
});
