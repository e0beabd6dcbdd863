// Boards and tiles as seen from straight above, in the colours of several real editions.
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { createRequire } from 'node:module';
import { range } from '../../../../shared/base/lists.ts';
import { seededRandom } from '../../../../shared/base/random.ts';
import { STANDARD_LAYOUT } from '../../../../shared/scrabble/board.ts';
import { BLANK, type TileSet } from '../../../../shared/words/tile-sets.ts';
import type { Picture } from '../common/picture.ts';

const FONT = '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), 'Nunito');

/** Lengths are in squares. */
export interface BoardStyle {
  readonly plain: string;
  readonly rim: string;
  readonly line: string;
  readonly lineWidth: number;
  /** Triple word, double word, triple letter and double letter, with spaces between. */
  readonly premiums: string;
  readonly ink: string;
  /** The lines are ridges that hold the tiles. */
  readonly raised?: boolean;
}

// prettier-ignore
export const BOARDS = {
  classic: { plain: '#cfc6a8', rim: '#8c1d1d', line: '#f2eee2', lineWidth: 0.08, premiums: '#d8372f #eeb0a6 #2c86c2 #b4d4de', ink: '#222' },
  green: { plain: '#1f7a5a', rim: '#14543e', line: '#d5e6da', lineWidth: 0.06, premiums: '#d92b35 #f0b79a #2a6fc9 #9fd0ee', ink: '#111' },
  white: { plain: '#f1f0ea', rim: '#f1f0ea', line: '#555', lineWidth: 0.03, premiums: '#e2443c #f6c1cc #3d6fd0 #bfe1f5', ink: '#333' },
  black: { plain: '#232326', rim: '#111', line: '#8d8d90', lineWidth: 0.05, premiums: '#c22 #d8b020 #2450b0 #4aa0c8', ink: '#eee' },
  wooden: { plain: '#c79a5e', rim: '#6b4423', line: '#4d3218', lineWidth: 0.05, premiums: '#9c3a26 #c9805e #4d6a78 #9aa58e', ink: '#2a1a0a' },
  deluxe: { plain: '#d9cdb4', rim: '#4a1620', line: '#ebe3d0', lineWidth: 0.15, premiums: '#c8322d #e8a9a4 #2f6db3 #a9cde0', ink: '#222', raised: true },
  club: { plain: '#e6e6e2', rim: '#1c2f5e', line: '#20242c', lineWidth: 0.14, premiums: '#f07d1a #d8343c #3a9a48 #3c8fd6', ink: '#fff', raised: true },
  faded: { plain: '#c9c2b0', rim: '#b9b09a', line: '#b3ab98', lineWidth: 0.04, premiums: '#c4705e #d4b4a6 #7796a8 #b3c1c0', ink: '#554' },
} satisfies Record<string, BoardStyle>;

export const TILES = {
  wood: { face: '#dfbd88', ink: '#1c140c' },
  cream: { face: '#f3ecd6', ink: '#16281f' },
  maroon: { face: '#5e1c22', ink: '#f4e9cf' },
};
export type TileStyle = (typeof TILES)['wood'];

/** A row is a string of one-letter tiles or a list of faces, with `.` for an empty square and `?` for a blank. */
export type Rows = readonly (string | readonly string[])[];

/** The squares of table that are drawn round the grid. */
export const BORDER = 4;
const LABELS: Record<string, string> = { T: 'TRIPLE WORD', D: 'DOUBLE WORD', t: 'TRIPLE LETTER', d: 'DOUBLE LETTER' };

/** A clear sheet on which 100 units are one square, and the grid's corner is at the origin. */
function layer(pixelsPerSquare: number, paint: (pen: SKRSContext2D) => void): Picture {
  const side = (15 + 2 * BORDER) * pixelsPerSquare;
  const pen = createCanvas(side, side).getContext('2d');
  pen.scale(pixelsPerSquare / 100, pixelsPerSquare / 100);
  pen.translate(100 * BORDER, 100 * BORDER);
  pen.textAlign = 'center';
  paint(pen);
  return { width: side, height: side, data: pen.getImageData(0, 0, side, side).data };
}

function fill(pen: SKRSContext2D, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function rule(pen: SKRSContext2D, colour: string, width: number): void {
  for (const line of range(16)) {
    fill(pen, colour, line * 100 - width / 2, -width / 2, width, 1500 + width);
    fill(pen, colour, -width / 2, line * 100 - width / 2, 1500 + width, width);
  }
}

/** The printed board, with a table of letters beside the grid, and the shadows of what stands on it. */
export function drawBoard(style: BoardStyle, rows: Rows, pixelsPerSquare: number): Picture {
  return layer(pixelsPerSquare, (pen) => {
    fill(pen, style.rim, -230, -60, 1790, 1620);
    for (const index of range(26)) {
      const [x, y] = [-210 + (index % 2) * 90, 100 + Math.floor(index / 2) * 100];
      fill(pen, style.plain, x, y, 82, 92);
      pen.fillStyle = style.line;
      pen.font = '30px Nunito';
      pen.fillText(`${String.fromCharCode(65 + index)}-${(index % 9) + 1}`, x + 41, y + 56);
    }
    pen.font = '19px Nunito';
    STANDARD_LAYOUT.forEach((kinds, row) => {
      [...kinds].forEach((kind, col) => {
        fill(pen, style.premiums.split(' ')['TDtd'.indexOf(kind)] ?? style.plain, col * 100, row * 100, 101, 101);
        pen.fillStyle = style.ink;
        const words = LABELS[kind]?.split(' ').concat('SCORE') ?? [];
        if (row === 7 && col === 7) drawStar(pen);
        else words.forEach((word, line) => pen.fillText(word, col * 100 + 50, row * 100 + 35 + line * 22));
      });
    });
    if (style.raised) rule(pen, '#0003', style.lineWidth * 100 + 6);
    rule(pen, style.line, style.lineWidth * 100);
    for (const { row, col } of tilesOf(rows)) {
      for (const spread of [0, 4, 8]) fill(pen, '#0002', col * 100 + 2, row * 100 + 2, 98 + spread, 98 + spread);
    }
  });
}

function drawStar(pen: SKRSContext2D): void {
  pen.beginPath();
  for (const point of range(10)) {
    const [radius, angle] = [point % 2 ? 15 : 38, (point * Math.PI) / 5];
    pen.lineTo(750 + radius * Math.sin(angle), 750 - radius * Math.cos(angle));
  }
  pen.fill();
}

export function drawRidges(style: BoardStyle, pixelsPerSquare: number): Picture {
  return layer(pixelsPerSquare, (pen) => rule(pen, style.line, style.lineWidth * 100));
}

function tilesOf(rows: Rows) {
  return rows.flatMap((faces, row) => [...faces].flatMap((face, col) => (face === '.' ? [] : [{ row, col, face }])));
}

/** The tops of the tiles, each a little askew in a way that depends only on the seed and its square. */
export function drawTiles(
  style: TileStyle,
  rows: Rows,
  tileSet: TileSet,
  seed: number,
  pixelsPerSquare: number,
): Picture {
  const onRack = [...'RETAINS'].map((face, index) => ({ row: 16.6, col: 3.3 + index, face }));
  return layer(pixelsPerSquare, (pen) => {
    for (const { row, col, face } of [...tilesOf(rows), ...onRack]) {
      const random = seededRandom(seed * 1000 + Math.round(row * 15 + col));
      pen.save();
      pen.translate(col * 100 + 47 + random(7), row * 100 + 47 + random(7));
      pen.rotate((random(9) - 4) / 100);
      for (const colour of [style.face, `rgba(70, 40, 0, ${random(12) / 100})`]) {
        pen.fillStyle = colour;
        pen.beginPath();
        pen.roundRect(-46, -46, 92, 92, 7);
        pen.fill();
      }
      if (face !== BLANK) drawFace(pen, style.ink, face, tileSet);
      pen.restore();
    }
  });
}

function drawFace(pen: SKRSContext2D, ink: string, face: string, { letters }: TileSet): void {
  pen.fillStyle = pen.strokeStyle = ink;
  // The font's default weight is a hairline.
  pen.lineWidth = 4;
  pen.font = '70px Nunito';
  pen.fillText(face, -4, 23, 64);
  pen.strokeText(face, -4, 23, 64);
  pen.lineWidth = 1.2;
  pen.font = '22px Nunito';
  pen.strokeText(String(letters.find((letter) => letter.face === face)?.value ?? ''), 33, 38);
}
