import { expect, test } from 'vitest';
import { without } from '../base/lists.ts';
import type { Random } from '../base/random.ts';
import { LANGUAGES } from '../words/alphabet.ts';
import { allTiles, TILE_SETS } from '../words/tile-sets.ts';
import { Table } from './testing/table.ts';

/** A hand that finds these tiles in the bag, one after another. */
function drawing(faces: string): Random {
  const wanted = faces.replaceAll(' ', '').split('');
  let bag = allTiles(TILE_SETS.english);
  return () => {
    const face = wanted.shift() ?? '';
    const index = Math.max(0, bag.indexOf(face));
    bag = without(bag, [face]);
    return index;
  };
}

test.each([
  { players: 2, drawn: 'MC', starter: 1, why: 'nearest to A starts' },
  { players: 3, drawn: 'AB?', starter: 2, why: 'a blank beats every letter' },
  { players: 4, drawn: 'EZEK TD', starter: 2, why: 'only those who tie draw again' },
  { players: 2, drawn: '?? BB CD', starter: 0, why: 'and again' },
  { players: 3, drawn: 'TAT', starter: 1, why: 'a tie for second place does not matter' },
])('after drawing $drawn, seat $starter starts: $why', ({ players, drawn, starter }) => {
  const { state } = new Table({ players, starter: null, random: drawing(drawn) });
  expect(state.draws.map((round) => round.map(({ face }) => face).join('')).join(' ')).toBe(drawn);
  expect(state.toMove).toBe(starter);
  expect(state.bag).toHaveLength(100 - 7 * players);
});

test('a chosen starter needs no draw, and play goes round in seat order', () => {
  const table = new Table({ players: 4, starter: 2 });
  table.pass(5);
  expect(table.state.draws).toEqual([]);
  expect(table.state.turns.map(({ seat }) => seat)).toEqual([2, 3, 0, 1, 2]);
});

test('if the chosen starter has left the table, the rest draw', () => {
  expect(new Table({ players: 2, starter: 3 }).state.draws).not.toEqual([]);
});

test.each([1, 2, 3, 4])('%i at the table get seven tiles each', (players) => {
  const { state } = new Table({ players, starter: null });
  expect(state.racks.map((rack) => rack.length)).toEqual(Array(players).fill(7));
});

test('English and Spanish have 100 tiles, and French and German 102', () => {
  const sizes = LANGUAGES.map((language) => new Table({ language }).state.bag.length + 14);
  expect(sizes).toEqual([100, 102, 100, 102]);
});

test('a game is dealt once', () => {
  expect(new Table().send({ kind: 'host' }, { type: 'start' })).toEqual({ code: 'not-yours-to-do' });
});
