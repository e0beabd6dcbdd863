import { expect, test } from 'vitest';
import { arrange, EMPTY_HAND, sorted, tierOf, withTileAt, type HandOrder } from './hand-order.ts';

/** Each letter's id is its place in the alphabet. */
const handOf = (letters: string) => [...letters].map((face) => ({ id: parseInt(face, 36), face }));
const picture = ({ slots }: HandOrder) =>
  slots.map((key) => (key ? Number(key.slice(5)).toString(36).toUpperCase() : '.')).join('');
const dealt = arrange(EMPTY_HAND, handOf('DCBA'), true);

test('a played tile leaves a gap, which the next new tile takes', () => {
  const played = arrange(dealt, handOf('DBA'), true);
  expect([picture(played), picture(arrange(played, handOf('DBAXY'), true))]).toEqual(['D.BA', 'DXBAY']);
  expect(picture(sorted(played, handOf('DBA')))).toBe('ABD');
});

test('a tile that is dropped in the hand pushes others only as far as a gap', () => {
  expect(picture(withTileAt(dealt, handOf('A')[0]!, 1))).toBe('DACB');
  expect(picture(withTileAt(arrange(dealt, handOf('DCA'), true), handOf('Z')[0]!, 0))).toBe('ZDCA');
});

test('a large hand is stacked by letter, but not in the middle of a drag', () => {
  const large = Array.from({ length: 30 }, (_, id) => ({ id, face: 'CBA'[id % 3]! }));
  expect(arrange(EMPTY_HAND, large, true).slots).toEqual(['face A', 'face B', 'face C']);
  expect(arrange(EMPTY_HAND, large, false).slots).toHaveLength(30);
});

test('the dealt rows read downwards, and later ones go on top', () => {
  expect([0, 1, 2, 3].map((row) => tierOf(dealt, row, 2))).toEqual([1, 0, 2, 3]);
});
