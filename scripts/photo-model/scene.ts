// A few squares of a board with tiles on them, as a camera would see them. `camera.py` adds the camera's faults.
import { createCanvas } from '@napi-rs/canvas';
import { CLASSES, SQUARE_PIXELS } from '../../electron/host/photo/squares/classes.ts';
import { range } from '../../shared/base/lists.ts';
import { BLANK } from '../../shared/words/tile-sets.ts';
import { drawBoard, drawBorder, inventMake } from './board.ts';
import type { Chance } from './chance.ts';
import { css, SQUARE, type Pen } from './paint.ts';
import { drawTiles, inventTileMake, type Point, type Tile } from './tiles.ts';

export const SCENE_PIXELS = 5.5 * SQUARE_PIXELS;
/** Squares drawn on each side of the middle one. */
const REACH = 3;
export const MOST_TILES = (2 * REACH + 1) ** 2;

/** Every face once, and more often those that are hard to tell from another or from an empty square. */
const FACES = [
  ...CLASSES.filter((face) => face !== null),
  ...'B D E F G H I I L N O O Q R S T U'.split(' '),
  ...Array<string>(4).fill(BLANK),
];

export interface Scene {
  /** Four bytes a pixel. */
  readonly pixels: Uint8Array;
  /** Their places are in pixels. */
  readonly tiles: readonly Tile[];
}

export function drawScene(fonts: readonly string[], chance: Chance): Scene {
  const { between, around, happens, pick } = chance;
  const canvas = createCanvas(SCENE_PIXELS, SCENE_PIXELS);
  const pen = canvas.getContext('2d');
  const scale = SQUARE_PIXELS / SQUARE;
  const middle = (): number => SCENE_PIXELS / 2 + between(-0.5, 0.5) * SQUARE_PIXELS;
  pen.setTransform(
    scale * (1 + around(0.07)),
    scale * around(0.05),
    scale * around(0.05),
    scale * (1 + around(0.07)),
    middle(),
    middle(),
  );

  const make = inventMake(chance, fonts);
  drawBoard(pen, make, REACH, chance);
  const border = {
    side: (pick([0, 1, 2, 3]) * Math.PI) / 2,
    edge: (happens(0.18) ? pick([0.5, 1.5]) : REACH + 1) * SQUARE,
  };
  if (border.edge < REACH * SQUARE) {
    pen.save();
    pen.rotate(border.side);
    drawBorder(pen, make, border.edge, chance);
    pen.restore();
  }
  const isOnBoard = ({ x, y }: Point): boolean => y * Math.cos(border.side) - x * Math.sin(border.side) < border.edge;

  const slant = happens(0.55) ? between(0, 15) : between(10, 55);
  const towards = between(0, 2 * Math.PI);
  const lift = { x: slant * Math.cos(towards), y: slant * Math.sin(towards) };
  const tiles = layTiles(isOnBoard, lift, chance);
  drawTiles(pen, tiles, { make: inventTileMake(chance), lift, fonts }, chance);
  drawLight(pen, chance);

  const { a, b, c, d, e, f } = pen.getTransform();
  return {
    pixels: canvas.data(),
    tiles: tiles.map((tile) => ({ ...tile, x: a * tile.x + c * tile.y + e, y: b * tile.x + d * tile.y + f })),
  };
}

function layTiles(isOnBoard: (square: Point) => boolean, lift: Point, chance: Chance): Tile[] {
  const { between, around, happens, pick } = chance;
  const places = range(2 * REACH + 1).map((index) => (index - REACH) * SQUARE);
  const crowding = happens(0.12) ? between(0, 0.2) : between(0.35, 0.85);
  const untidiness = between(2, 13);
  const turn = happens(0.14) ? pick([1, 2, 3]) : 0;
  return places
    .flatMap((y) => places.map((x) => ({ x, y })))
    .filter((square) => isOnBoard(square) && happens(crowding))
    .map(({ x, y }) => ({
      x: x + lift.x + around(untidiness),
      y: y + lift.y + around(untidiness),
      face: pick(FACES),
      turn: happens(0.03) ? pick([0, 1, 2, 3]) : turn,
      askew: around(untidiness / 55),
    }));
}

/** The shadows of hands and phones, and the glare of lamps. */
function drawLight(pen: Pen, { between, around, happens }: Chance): void {
  const extent = (REACH + 2) * SQUARE;
  if (happens(0.35)) {
    pen.save();
    pen.rotate(between(0, 2 * Math.PI));
    const edge = around(250);
    const shadow = pen.createLinearGradient(edge, 0, edge + between(5, 150), 0);
    shadow.addColorStop(0, css([0, 0, 0], 0, 0));
    shadow.addColorStop(1, css([between(200, 400), 30, 5], 0, between(0.2, 0.65)));
    pen.fillStyle = shadow;
    pen.fillRect(-extent, -extent, 2 * extent, 2 * extent);
    pen.restore();
  }
  if (happens(0.25)) {
    const [x, y] = [between(-250, 250), between(-250, 250)];
    const glare = pen.createRadialGradient(x, y, 0, x, y, between(50, 350));
    glare.addColorStop(0, css([0, 0, 100], 0, between(0.25, 0.8)));
    glare.addColorStop(1, css([0, 0, 100], 0, 0));
    pen.fillStyle = glare;
    pen.fillRect(-extent, -extent, 2 * extent, 2 * extent);
  }
}
