// A blank looks much like an empty square. What tells them apart is the colour of this photo's other tiles.
import { itemAt, range, sum } from '../../../../shared/base/lists.ts';
import type { Square } from '../../../../shared/grid/grid.ts';
import { STANDARD_LAYOUT } from '../../../../shared/scrabble/board.ts';
import type { Picture } from '../common/picture.ts';
import { SQUARE_PIXELS } from './classes.ts';
import { middleOf, VIEW_MARGIN } from './views.ts';

/** Logarithms of the brightness, of red over green and of blue over green. A shadow changes only the first. */
export type Colour = readonly [number, number, number];

export interface ColouredSquare extends Square {
  readonly colour: Colour;
}

/** How much each part of a colour differs between like squares that are near each other. */
const SPREAD: Colour = [0.12, 0.035, 0.05];
const COMPARED = 6;
const SAMPLES = range(10).map((index) => (index - 4.5) * 0.065);

/** The square's colour, leaving out whatever is printed on it. */
export function colourAt({ width, data }: Picture, square: Square): Colour {
  const middle = middleOf(square);
  const toPixel = (place: number): number => Math.floor((place + VIEW_MARGIN) * SQUARE_PIXELS);
  const pixels = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) => {
      const start = 4 * (toPixel(middle.y + down) * width + toPixel(middle.x + across));
      const [red = 0, green = 0, blue = 0] = data.subarray(start, start + 3);
      return { red, green, blue, light: red + green + blue };
    }),
  ).sort((a, b) => a.light - b.light);
  const lightAt = (index: number): number => itemAt(pixels, index).light;
  const isInkDark = lightAt(50) - lightAt(5) > lightAt(94) - lightAt(50);
  const ground = isInkDark ? pixels.slice(55, 90) : pixels.slice(10, 45);
  const level = (part: keyof (typeof pixels)[number]): number =>
    Math.log(8 + sum(ground.map((pixel) => pixel[part])) / ground.length);
  return [level('light'), level('red') - level('green'), level('blue') - level('green')];
}

/** How many times likelier the square's colour is for a tile than for the bare board. */
export function tileColourOdds(
  square: ColouredSquare,
  lettered: readonly ColouredSquare[],
  empty: readonly ColouredSquare[],
): number {
  const printAt = ({ row, col }: Square): string | undefined => STANDARD_LAYOUT[row]?.[col];
  const printedAlike = empty.filter((other) => printAt(other) === printAt(square));
  return likeness(square, lettered) / likeness(square, printedAlike);
}

/** From 1 for the very colour of the nearest of the others, down towards 0. */
function likeness(square: ColouredSquare, others: readonly ColouredSquare[]): number {
  const away = ({ row, col }: Square): number => Math.hypot(row - square.row, col - square.col);
  const nearest = others
    .filter((other) => away(other) > 0)
    .sort((a, b) => away(a) - away(b))
    .slice(0, COMPARED);
  const likenesses = nearest.map(({ colour }) => {
    const gap = sum(SPREAD.map((spread, part) => ((itemAt(colour, part) - itemAt(square.colour, part)) / spread) ** 2));
    return (1 + gap / 4) ** -3.5;
  });
  return 0.001 + sum(likenesses) / Math.max(1, nearest.length);
}
