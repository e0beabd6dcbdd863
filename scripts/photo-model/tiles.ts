// Tiles of a make that is invented each time.
import { LANGUAGES, type Face } from '../../shared/words/alphabet.ts';
import { BLANK, TILE_SETS, valueOf } from '../../shared/words/tile-sets.ts';
import type { Chance } from './chance.ts';
import { colourIn, css, fillRounded, SQUARE, write, type Colour, type Lettering, type Pen } from './paint.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point is the middle of the tile's top. */
export interface Tile extends Point {
  readonly face: Face;
  /** Quarter turns clockwise. */
  readonly turn: number;
  /** How far it lies askew, in radians. */
  readonly askew: number;
}

export interface TileMake {
  readonly colour: Colour;
  readonly wooden: boolean;
  readonly ink: Colour;
  readonly width: number;
  readonly height: number;
  readonly rounding: number;
  readonly letterHeight: number;
  readonly letterAt: Point;
  readonly values: 'none' | 'true' | 'any';
  readonly valueHeight: number;
  readonly valueAt: Point;
  readonly rim: number;
}

export function inventTileMake(chance: Chance): TileMake {
  const { between, around, happens, pick } = chance;
  const wood = colourIn(chance, [20, 44], [16, 60], [50, 80]);
  const cream = colourIn(chance, [35, 62], [15, 65], [76, 92]);
  const white = colourIn(chance, [0, 360], [0, 12], [85, 98]);
  const bright = colourIn(chance, [0, 360], [40, 90], [58, 78]);
  const dark = colourIn(chance, [0, 360], [0, 80], [8, 38]);
  const colour = pick([wood, wood, wood, wood, cream, cream, cream, white, bright, dark, dark]);
  const darkInk = happens(0.75)
    ? colourIn(chance, [0, 60], [0, 40], [3, 24])
    : colourIn(chance, [100, 380], [30, 80], [12, 32]);
  const width = between(85, 100);
  const values = pick(['true', 'true', 'true', 'true', 'true', 'any', 'none'] as const);
  return {
    colour,
    wooden: colour === wood || happens(0.1),
    ink: colour === dark ? colourIn(chance, [35, 60], [0, 70], [72, 100]) : darkInk,
    width,
    height: Math.min(100, width + between(-3, 6)),
    rounding: between(3, 13),
    letterHeight: between(38, 64),
    letterAt: { x: around(7) - 3, y: around(8) - 2 },
    values,
    valueHeight: between(10, 21),
    valueAt: { x: width / 2 - between(9, 17), y: (happens(0.94) ? 1 : -1) * between(22, 35) },
    rim: happens(0.6) ? between(2, 6) : 0,
  };
}

/** `lift` is how far a tile's top seems to lie from its foot. */
export function drawTiles(
  pen: Pen,
  tiles: readonly Tile[],
  { make, lift, fonts }: { make: TileMake; lift: Point; fonts: readonly string[] },
  chance: Chance,
): void {
  const { between, around } = chance;
  const outline = (tile: Tile, dx: number, dy: number, grown = 0): void => {
    pen.save();
    pen.translate(tile.x + dx, tile.y + dy);
    pen.rotate(tile.askew);
    fillRounded(pen, 0, 0, make.width + grown, make.height + grown, make.rounding + grown / 2);
    pen.restore();
  };
  const shadow = { x: around(16) - lift.x, y: around(16) - lift.y };
  pen.fillStyle = css([0, 0, 0], 0, between(0.03, 0.3));
  for (const tile of tiles) {
    outline(tile, shadow.x, shadow.y, 7);
    outline(tile, (shadow.x - lift.x) / 2, (shadow.y - lift.y) / 2, 3);
  }
  pen.fillStyle = css(make.colour, between(-32, 2));
  for (const tile of tiles) for (const part of [1, 0.66, 0.33]) outline(tile, -lift.x * part, -lift.y * part);
  const rimShade = between(-16, 10);
  for (const tile of tiles) {
    const [hue, saturation, lightness] = make.colour;
    const variety = make.wooden ? 11 : 3;
    const colour: Colour = [hue + around(variety / 2), saturation + around(variety), lightness + around(variety)];
    pen.fillStyle = css(colour, make.rim > 0 ? rimShade : 0);
    outline(tile, 0, 0);
    pen.fillStyle = css(colour);
    if (make.rim > 0) outline(tile, 0, 0, -make.rim);
    pen.save();
    pen.translate(tile.x, tile.y);
    pen.rotate(tile.askew + (tile.turn * Math.PI) / 2);
    if (make.wooden) drawGrain(pen, make, colour, chance);
    // A real set has one typeface, but a scene with many teaches more.
    drawFace(pen, tile.face, make, chance.pick(fonts), chance);
    pen.restore();
  }
}

function drawGrain(pen: Pen, { width }: TileMake, colour: Colour, { between, around, pick }: Chance): void {
  pen.save();
  pen.beginPath();
  pen.rect(-width / 2, -width / 2, width, width);
  pen.clip();
  pen.rotate(pick([0, 0, Math.PI / 2]) + around(0.8));
  const strength = between(0.05, 0.5);
  for (let streak = 0; streak < 6; streak++) {
    const [at, thickness] = [between(-width / 2, width / 2 - 7), between(1, 7)];
    pen.fillStyle = css(colour, between(-22, 8), strength);
    pen.fillRect(at, -width, thickness, 2 * width);
  }
  pen.restore();
}

function drawFace(pen: Pen, face: Face, make: TileMake, font: string, chance: Chance): void {
  const { between, around, happens, pick } = chance;
  pen.fillStyle = css(make.ink, 0, happens(0.15) ? between(0.55, 1) : 1);
  if (face === BLANK) {
    // Some makers mark their blanks with a dot or a nought.
    if (happens(0.06)) write(pen, pick(['0', '•']), make.valueAt.x, make.valueAt.y, valueLettering(make, font));
    return;
  }
  const accented = /[ÄÖÜÑ]/.test(face);
  const height = Math.min(make.letterHeight * between(0.94, 1.06), accented || face.length > 1 ? 52 : SQUARE);
  write(pen, face, make.letterAt.x + around(3), make.letterAt.y + around(3) + (accented ? between(0, 7) : 0), {
    font,
    height,
    widest: make.width * (face.length > 1 ? 0.82 : 0.76),
    stretch: between(0.85, 1.15),
    spread: happens(0.15) ? between(0.5, 2.5) : 0,
  });
  if (make.values === 'none') return;
  const trueValues = LANGUAGES.map((language) => valueOf(TILE_SETS[language], face)).filter((value) => value > 0);
  const value = pick(make.values === 'true' ? trueValues : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  write(pen, String(value), make.valueAt.x - (value > 9 ? 3 : 0), make.valueAt.y, valueLettering(make, font));
}

function valueLettering({ valueHeight }: TileMake, font: string): Lettering {
  return { font, height: valueHeight, widest: 24 };
}
