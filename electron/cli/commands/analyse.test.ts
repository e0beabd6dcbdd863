import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { without } from '../../../shared/base/lists.ts';
import { allTiles, TILE_SETS } from '../../../shared/words/tile-sets.ts';

const words = scratchFolder().fileOf('words.txt', 'jog\njogs\n');
const JOG = `${'15/'.repeat(7)}6JOG6${'/15'.repeat(7)}`;

/** JOG, and every tile but an S and a V in rows away from it. */
function fullBoard(): string {
  const tiles = without(allTiles(TILE_SETS.english), [...'JOGSV'])
    .join('')
    .replaceAll('?', 'e');
  const rows = tiles.match(/.{1,15}/g)!.map((row) => row + (15 - row.length || ''));
  return [...rows.slice(0, 5), 15, 15, '6JOG6', 15, 15, ...rows.slice(5), 15, 15, 15].join('/');
}

function analyse(args: string[], ...lines: string[]) {
  return runCli(['analyse', '--words', words, '--seconds', '0.05', ...args], lines.join('\r\n'));
}

test('ranks the choices of each position, and goes on after each that no game could come to', () => {
  const { status, json } = analyse(
    ['--json'],
    `${JOG} JAEINRS/ 0/22 0`,
    `${JOG} ???/ 0/22 0`,
    `${JOG} S/ 0/22 0`,
    `${JOG} /S 0/22 0`,
    `${JOG} AEINRST// 0/22/0 0`,
    `${fullBoard()} SV/ 0/0 0`,
    'JOG',
    `${JOG} SUUVVWW/ 0/22 0`,
    `${fullBoard()} S/ 300/319 0`,
  );
  expect(status).toBe(1);
  expect(json.slice(0, -2).map(({ error }) => error.message)).toEqual([
    'The board and racks hold 2 of J, but the set has only 1.',
    'The board and racks hold 3 of the blank, but the set has only 2.',
    'The first rack has 1 of its 7 tiles, though the bag is not empty.',
    'The first rack is empty. It is the rack of the player to move.',
    'Give two racks and two scores, as in "AEINRST/ 0/0 0".',
    'The game is over: the other player has no tiles left.',
    expect.stringContaining('this begins with "JOG"'),
  ]);
  const [middle, end] = json.slice(-2);
  expect(middle).toMatchObject({
    exact: false,
    choices: expect.arrayContaining([expect.objectContaining({ at: null })]),
  });
  expect(end).toEqual({
    exact: true,
    choices: [
      { at: '8G', word: 'JOGS', score: 12, winChance: 1, spread: 20, leave: '' },
      { at: null, word: '-', score: 0, winChance: 0, spread: 3, leave: 'S' },
    ],
  });
});

test('prints a table for people', () => {
  expect(analyse([], `${fullBoard()} S/ 0/0 0`).stdout.split('\n')).toEqual([
    'Choice (proved)      Keeps      Score    Wins  Spread',
    '8G  JOGS                           12  100.0%      20',
    'Pass                 S              0  100.0%       3',
    '',
    '',
  ]);
});
