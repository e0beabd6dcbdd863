import { expect, test } from 'vitest';
import { split, staircase, type Table } from '../../../shared/bananagrams/testing/table.ts';
import type { PersonalBest } from '../../../shared/protocol/views.ts';
import { distinctionOf } from './distinctions.ts';

function lay(table: Table, seat: number, lengths: readonly number[]): void {
  const count = lengths.reduce((tiles, length) => tiles + length - 1, Math.sign(lengths.length));
  table.send(seat, { type: 'move', tiles: staircase(table.layout(seat), lengths).slice(0, count) });
}

/** Once the table has agreed to stop. A word is written as its length. */
function saidAt(table: Table, bests: PersonalBest[] = []): string[] {
  table.agree({ type: 'stop' });
  const game = table.view(null);
  return game.players.map((_, seat) => {
    const { title, word } = distinctionOf(game, game.result!, seat, { bests, computer: null })!;
    return word ? `${title} <${word.length}>` : title;
  });
}

test.each([
  { ann: [6], bo: [3, 3, 3], said: ['Longest word of the game <6>', 'The most words'] },
  { ann: [6, 3], bo: [4], said: ['Longest word of the game <6>', 'Their longest word <4>'] },
  { ann: [5], bo: [5], said: ['Their longest word <5>', 'Their longest word <5>'] },
  { ann: [], bo: [], said: ['Still in at the end', 'Still in at the end'] },
])('words of $ann against $bo', ({ ann, bo, said }) => {
  const table = split();
  for (const [seat, lengths] of [ann, bo].entries()) lay(table, seat, lengths);
  expect(saidAt(table)).toEqual(said);
});

test('a bad word is neither the longest nor one of the most', () => {
  const table = split();
  lay(table, 0, [7]);
  table.ban(0, 7);
  lay(table, 1, [3]);
  expect(saidAt(table)).toEqual(['Joined 7 tiles', 'Longest word of the game <3>']);
});

test('a record must be beaten, and not only equalled', () => {
  const table = split();
  lay(table, 0, [6]);
  lay(table, 1, [5]);
  expect(saidAt(table, [{ contest: 'bananagrams/any/word', value: 5 }])).toEqual([
    'Their longest word ever <6>',
    'Their longest word <5>',
  ]);
});

test('a tile of a shared grid is to the credit of who laid it, and not of who moved it', () => {
  const table = split({ way: 'cooperative', seats: 3 });
  const [first, second, third, fourth] = table.layout(0).hand.map(({ id }) => id);
  table.put(0, first!, 0);
  table.put(0, fourth!, 5);
  table.put(0, fourth!);
  table.put(1, second!, 1);
  table.put(1, third!, 2);
  expect(table.put(2, third!, 3)).toBe('ok');
  expect(saidAt(table)).toEqual(['Laid 1 tile', 'Laid the most tiles', 'One of the team']);
});
