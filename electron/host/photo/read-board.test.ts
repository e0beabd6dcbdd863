import { expect, test } from 'vitest';
import type { BoardReading, KnownBoard } from '../../../shared/core/board-reading.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { readBoard } from './read-board.ts';
import type { Rows } from './testing/drawn-board.ts';
import { drawPhoto, EMPTY_ROWS, type Scene } from './testing/drawn-photo.ts';

/** Lays the lines out from the square in row 5 and column 4. Tiles have spaces between them. */
function boardWith(...lines: string[]): string[][] {
  return EMPTY_ROWS.map((empty, row) => [...empty].map((_, col) => lines[row - 5]?.split(' ')[col - 4] ?? '.'));
}

async function read(rows: Rows, scene: Partial<Scene>, before: KnownBoard['before'] = []) {
  const result = await readBoard(drawPhoto(rows, scene), { tileSet: scene.tileSet ?? TILE_SETS.english, before });
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

function facesOf(squares: BoardReading): string[] {
  return squares.map(({ face }) => face ?? '.');
}

test.each([
  {
    why: 'a phony with a blank, upside down',
    rows: boardWith('. . . J', '. . . I', 'Q U ? X O T Z', '. . . E', '. . . D'),
    scene: { turn: 184 },
  },
  {
    why: 'French tiles from a chair, where they seem half a square off',
    rows: boardWith('. . . K', '. . . I', 'B O U W G E R', '. . . I'),
    scene: { tileSet: TILE_SETS.french, board: 'deluxe', slant: 63, turn: 90, pixelsPerSquare: 44 },
  },
  {
    why: 'Spanish tiles of two letters, white on dark',
    rows: boardWith('. . . CH', '. . . U', 'LL A Ñ RR O N L', '. . . O'),
    scene: { tileSet: TILE_SETS.spanish, board: 'white', tiles: 'maroon', turn: 275 },
  },
  {
    why: 'German umlauts, in poor light',
    rows: boardWith('. . . Ö', '. . . O', 'Ä A Ü B U N G', '. . . ?'),
    scene: { tileSet: TILE_SETS.german, board: 'green', tiles: 'cream', light: 0.4, shadow: 0.4 },
  },
  { why: 'an empty board', rows: boardWith(), scene: {} },
] as const)('reads $why', async ({ rows, scene }) => {
  const { squares } = await read(rows, scene);
  expect(facesOf(squares)).toEqual(rows.flat());
  expect(squares.filter(({ doubtful }) => doubtful).length).toBeLessThan(3);
});

test('blur makes squares doubtful, and none wrong without a mark', async () => {
  const rows = boardWith('. . . S', '. . . H', 'B O A R D E R', '. . . U', '. . . G');
  const { squares } = await read(rows, { blur: 4 });
  expect(squares.some(({ doubtful }) => doubtful)).toBe(true);
  const faces = rows.flat();
  expect(squares.filter(({ face, doubtful }, index) => (face ?? '.') !== faces[index] && !doubtful)).toEqual([]);
});

test('the picture comes back upright, with each tile over its square', async () => {
  const { straightened } = await read(boardWith('', '', '. . . F A R M ?'), { board: 'black', turn: 100, slant: 50 });
  const redAt = (row: number, col: number) => straightened.data[4 * Math.round(60 * (row * straightened.width + col))];
  expect(straightened).toMatchObject({ width: 900, height: 900 });
  for (const row of [7.2, 7.8]) for (const col of [11.2, 11.8]) expect(redAt(row, col)).toBeGreaterThan(140);
});

test('a tile laid upside down is read, and marked', async () => {
  const photo = drawPhoto(boardWith('', '', 'B L A R E D'), { slant: 0, turn: 0 });
  const { x, y } = photo.pixelOf({ x: 7.5, y: 7.5 });
  const pixels = new Uint32Array(photo.data.buffer);
  const original = pixels.slice();
  for (let down = -19; down <= 19; down++) {
    for (let across = -19; across <= 19; across++) {
      pixels[(y + down) * photo.width + x + across] = original[(y - down) * photo.width + x - across]!;
    }
  }
  const result = await readBoard(photo, { tileSet: TILE_SETS.english });
  expect(result.ok && result.value.squares[7 * 15 + 7]).toMatchObject({ face: 'R', doubtful: true });
});
