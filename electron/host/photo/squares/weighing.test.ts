import { expect, test } from 'vitest';
import type { KnownBoard } from '../../../../shared/core/board-reading.ts';
import { TILE_SETS } from '../../../../shared/words/tile-sets.ts';
import type { Colour } from './blanks.ts';
import { CLASSES } from './classes.ts';
import { squaresOf } from './views.ts';
import { weigh } from './weighing.ts';

const WOOD: Colour = [6.3, 0.2, -0.3];
const GREEN: Colour = [5.5, -0.8, -0.2];

/** A face that is clear, or the model's chances for several. `.` is an empty square. */
type Sight = string | { readonly chances: Record<string, number>; readonly colour?: Colour };

/** Lays the sights along row 4 from column 5, and gives back how they are read. */
function read(sights: readonly Sight[], known: Partial<KnownBoard> = {}) {
  const seen = squaresOf().map((square) => {
    const sight = (square.row === 4 ? sights[square.col - 5] : undefined) ?? '.';
    const { chances, colour = sight === '.' ? GREEN : WOOD } =
      typeof sight === 'string' ? { chances: { [sight]: 0.999 } } : sight;
    return { ...square, colour, turned: false, classes: CLASSES.map((face) => chances[face ?? '.'] ?? 0.00003) };
  });
  return weigh(seen, { tileSet: TILE_SETS.english, ...known }).slice(4 * 15 + 5, 4 * 15 + 5 + sights.length);
}

/** In brackets where doubtful. */
function written(sights: readonly Sight[], known?: Partial<KnownBoard>): string {
  return read(sights, known)
    .map(({ face, doubtful }) => (doubtful ? `(${face ?? '.'})` : (face ?? '.')))
    .join('');
}

const across = (word: string) => [...word].map((face, index) => ({ row: 4, col: 5 + index, face }));
const down = (word: string) => [...word].map((face, index) => ({ row: 5 + index, col: 4, face }));
const BLURRED_D = { chances: { O: 0.55, D: 0.4, Q: 0.04 } };
const BARE = { '.': 0.5, '?': 0.5 };

test('an unclear letter is doubtful, and offers what else it may be', () => {
  expect(read(['B', 'A', BLURRED_D])[2]).toMatchObject({
    face: 'O',
    doubtful: true,
    runnersUp: ['D', 'Q', expect.anything()],
  });
});

test.each([
  { why: 'settles an unclear letter', sights: ['B', 'A', BLURRED_D], before: across('BAD'), read: 'BAD' },
  { why: 'may have across and down swapped', sights: ['B', 'A', BLURRED_D], before: down('BAD'), read: 'BAD' },
  { why: 'gives way to a clear letter', sights: [...'BAT'], before: across('BAD'), read: 'BAT' },
  { why: 'gives way to a clear empty square', sights: [...'BA.'], before: across('BAD'), read: 'BA.' },
  { why: 'is left out if it is of another game', sights: ['B', 'A', BLURRED_D], before: across('RED'), read: 'BA(O)' },
])('the position before $why', ({ sights, before, read }) => {
  expect(written(sights, { before })).toBe(read);
});

test.each([
  { why: 'a second Q that is clear stays, with a doubt', sights: [...'QAQ'], read: 'QA(Q)' },
  { why: 'a second Q that is unclear is an O', sights: ['Q', 'A', { chances: { Q: 0.85, O: 0.15 } }], read: 'QA(O)' },
  { why: 'a letter of another language is doubtful', sights: ['B', { chances: { Ä: 0.9, A: 0.1 } }], read: 'B(A)' },
  { why: 'a bare square of the tiles’ colour is a blank', sights: ['B', { chances: BARE }, 'D'], read: 'B?D' },
  { why: 'one of the board’s colour is empty', sights: ['B', 'E', { chances: BARE, colour: GREEN }], read: 'BE.' },
  { why: 'a blank lies beside a tile', sights: [...'BE.?'], read: 'BE..' },
  { why: 'there is no third blank', sights: [...'A?B?C', { chances: { '?': 0.99 } }], read: 'A?B?C(.)' },
  { why: 'a word may end in both blanks', sights: [...'BE??'], read: 'BE??' },
  { why: 'a clear letter may lie alone', sights: [...'BE..X'], read: 'BE..X' },
])('$why', ({ sights, read }) => {
  expect(written(sights)).toBe(read);
});
