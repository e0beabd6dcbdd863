// Photos of boards that never were, for tests: a camera's rays are traced to the tiles, the board and the table.
import { createCanvas, ImageData } from '@napi-rs/canvas';
import { seededRandom } from '../../../../shared/base/random.ts';
import { TILE_SETS, type TileSet } from '../../../../shared/words/tile-sets.ts';
import { compose, invert, project, scaling, type Homography, type Point } from '../grid/homography.ts';
import type { Picture } from '../common/picture.ts';
import { BOARDS, BORDER, drawBoard, drawRidges, drawTiles, TILES, type BoardStyle, type Rows } from './drawn-board.ts';

/** Lengths are in squares, and angles in degrees. */
export interface Scene {
  readonly seed: number;
  readonly board: keyof typeof BOARDS;
  readonly tiles: keyof typeof TILES;
  readonly tileSet: TileSet;
  readonly table: 'wood' | 'checks';
  readonly width: number;
  readonly height: number;
  /** At the board's middle. */
  readonly pixelsPerSquare: number;
  /** Of the board's middle from the photo's, in pixels. */
  readonly shift: Point;
  /** From the camera to the board's middle. */
  readonly distance: number;
  /** 0 is straight above. */
  readonly slant: number;
  /** Of the board on the table, clockwise. */
  readonly turn: number;
  /** The share by which the lens pulls in the photo's corners. */
  readonly barrel: number;
  /** 1 is well lit. */
  readonly light: number;
  /** From 0 to 1: a hard shadow across the board, and a lamp's reflection in it. */
  readonly shadow: number;
  readonly glare: number;
  /** In pixels. */
  readonly blur: number;
  /** In levels out of 255. */
  readonly noise: number;
}

const EASY: Scene = {
  seed: 1,
  board: 'classic',
  tiles: 'wood',
  tileSet: TILE_SETS.english,
  table: 'wood',
  width: 960,
  height: 720,
  pixelsPerSquare: 40,
  shift: { x: 0, y: 0 },
  distance: 30,
  slant: 12,
  turn: 3,
  barrel: 0,
  light: 1,
  shadow: 0,
  glare: 0,
  blur: 0,
  noise: 2,
};

const TILE_HEIGHT = 0.22;
const RIDGE_HEIGHT = 0.08;

export const EMPTY_ROWS: Rows = Array.from({ length: 15 }, () => '.'.repeat(15));

export interface DrawnPhoto extends Picture {
  /** Where a point of the upright board, in squares, truly is in the photo. */
  pixelOf(point: Point): Point;
}

export function drawPhoto(rows: Rows, changes: Partial<Scene> = {}): DrawnPhoto {
  const scene = { ...EASY, ...changes };
  const { width, height } = scene;
  const surfaces = surfacesOf(rows, scene);
  const toBoard = invert(cameraOf(scene, 0));
  const lighting = lightingOf(scene);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const colour = new Float32Array(3);
  for (let index = 0; index < width * height; index++) {
    const ray = unbent({ x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 }, scene);
    colour.fill(0);
    let clear = 1;
    for (const surface of surfaces) if (clear > 0.01) clear *= 1 - addSurface(colour, surface, ray, clear);
    const place = project(toBoard, ray);
    if (clear > 0.01) addTable(colour, place, scene.table, clear);
    const { gain, shine } = lighting(place);
    for (let channel = 0; channel < 3; channel++) {
      data[4 * index + channel] = colour[channel]! * gain * (1 - shine) + 255 * shine;
    }
  }
  return { ...developed({ width, height, data }, scene), pixelOf: (point) => pixelOf(point, scene) };
}

export function jpegOf(picture: Picture, quality = 88): Buffer {
  return canvasOf(picture).toBuffer('image/jpeg', quality);
}

export function pixelOf(point: Point, changes: Partial<Scene>): Point {
  const scene = { ...EASY, ...changes };
  const ray = project(cameraOf(scene, 0), point);
  let pixel = ray;
  for (let round = 0; round < 12; round++) {
    const seen = unbent(pixel, scene);
    pixel = { x: pixel.x + ray.x - seen.x, y: pixel.y + ray.y - seen.y };
  }
  return pixel;
}

/** From the plane at `level` above the board to the picture that a perfect lens would make. */
function cameraOf({ width, height, shift, distance, pixelsPerSquare, ...angles }: Scene, level: number): Homography {
  const [turn, slant] = [(angles.turn * Math.PI) / 180, (angles.slant * Math.PI) / 180];
  const [cos, sin] = [Math.cos(slant), Math.sin(slant)];
  const steps: Homography[] = [
    scaling(1, { x: -7.5, y: -7.5 }),
    [Math.cos(turn), -Math.sin(turn), 0, Math.sin(turn), Math.cos(turn), 0, 0, 0, 1],
    [1, 0, 0, 0, cos, -level * sin, 0, -sin, distance - level * cos],
    scaling(pixelsPerSquare * distance, { x: width / 2 + shift.x, y: height / 2 + shift.y }),
  ];
  return steps.reduce(compose);
}

function unbent({ x, y }: Point, { width, height, barrel }: Scene): Point {
  const [across, down] = [x - width / 2, y - height / 2];
  const stretch = (4 * barrel * (across ** 2 + down ** 2)) / (width ** 2 + height ** 2);
  return { x: x + across * stretch, y: y + down * stretch };
}

interface Surface {
  readonly picture: Picture;
  readonly toPicture: Homography;
  readonly shade: number;
}

/** Highest first. A solid's sides are darker copies of its top, lower down. */
function surfacesOf(rows: Rows, scene: Scene): Surface[] {
  const style: BoardStyle = BOARDS[scene.board];
  const detail = Math.ceil(scene.pixelsPerSquare);
  const toLayer = scaling(detail, { x: BORDER * detail - 0.5, y: BORDER * detail - 0.5 });
  const at = (picture: Picture, level: number, shade: number): Surface => {
    return { picture, shade, toPicture: compose(invert(cameraOf(scene, level)), toLayer) };
  };
  const tiles = drawTiles(TILES[scene.tiles], rows, scene.tileSet, scene.seed, detail);
  return [
    at(tiles, TILE_HEIGHT, 1),
    at(tiles, TILE_HEIGHT * 0.65, 0.7),
    ...(style.raised ? [at(drawRidges(style, detail), RIDGE_HEIGHT, 1)] : []),
    at(tiles, TILE_HEIGHT * 0.3, 0.6),
    at(drawBoard(style, rows, detail), 0, 1),
  ];
}

/** Adds what the ray meets on the surface, and returns how much of the ray that stops. */
function addSurface(colour: Float32Array, { picture, toPicture, shade }: Surface, ray: Point, clear: number): number {
  const { width, data } = picture;
  const { x, y } = project(toPicture, ray);
  if (!(x >= 0 && y >= 0 && x < width - 1 && y < width - 1)) return 0;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  let stopped = 0;
  for (let corner = 0; corner < 4; corner++) {
    const [col, row] = [left + (corner & 1), top + (corner >> 1)];
    const index = 4 * (row * width + col);
    if (data[index + 3] === 0) continue;
    const share = ((1 - Math.abs(x - col)) * (1 - Math.abs(y - row)) * data[index + 3]!) / 255;
    for (let channel = 0; channel < 3; channel++) colour[channel]! += data[index + channel]! * share * shade * clear;
    stopped += share;
  }
  return stopped;
}

/** The cloth's checks are nearly the size of the board's squares, and there are more of them. */
function addTable(colour: Float32Array, { x, y }: Point, table: Scene['table'], clear: number): void {
  const stripes = (Math.floor(x * 0.9 + y * 0.2) & 1) + (Math.floor(y * 0.9 - x * 0.2) & 1);
  const grain = table === 'wood' ? 1 + 0.08 * Math.sin(y * 7 + 2 * Math.sin(x * 0.4)) : 0;
  colour[0]! += clear * (grain ? 140 * grain : 235 - 25 * stripes);
  colour[1]! += clear * (grain ? 98 * grain : 230 - 90 * stripes);
  colour[2]! += clear * (grain ? 62 * grain : 225 - 85 * stripes);
}

function lightingOf({ seed, light, shadow, glare }: Scene): (place: Point) => { gain: number; shine: number } {
  const random = seededRandom(seed);
  const lamp = { x: 2 + random(12), y: 2 + random(12) };
  const angle = random(628) / 100;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ({ x, y }) => {
    const fromLamp = (x - lamp.x) ** 2 + (y - lamp.y) ** 2;
    const shaded = Math.min(1, Math.max(0, 2 * ((x - 7.5) * cos + (y - 7.5) * sin - 1)));
    return {
      gain: light * (0.75 + 0.25 / (1 + fromLamp / 150)) * (1 - shadow * shaded),
      shine: glare / (1 + fromLamp / 9) ** 2,
    };
  };
}

function developed(picture: Picture, { seed, blur, noise }: Scene): Picture {
  const { width, height } = picture;
  let { data } = picture;
  if (blur > 0) {
    const pen = canvasOf(picture).getContext('2d');
    pen.filter = `blur(${blur}px)`;
    pen.drawImage(canvasOf(picture), 0, 0);
    data = pen.getImageData(0, 0, width, height).data;
  }
  const random = seededRandom(seed);
  const grains = Array.from({ length: 10_007 }, () => (noise * (random(101) + random(101) - 100)) / 41);
  for (let index = 0; index < data.length; index++) if (index % 4 < 3) data[index]! += grains[index % grains.length]!;
  return { width, height, data };
}

function canvasOf({ width, height, data }: Picture) {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}
