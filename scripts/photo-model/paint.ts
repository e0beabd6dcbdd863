// Colours, lettering and shapes. All lengths are in hundredths of a square.
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Chance } from './chance.ts';

export type Pen = SKRSContext2D;

export const SQUARE = 100;

/** Hue in degrees, then saturation and lightness in percent. */
export type Colour = readonly [number, number, number];
type Range = readonly [number, number];

export function colourIn({ between }: Chance, hue: Range, saturation: Range, lightness: Range): Colour {
  return [between(...hue), between(...saturation), between(...lightness)];
}

export function css([hue, saturation, lightness]: Colour, lighter = 0, alpha = 1): string {
  const percent = (value: number): string => `${Math.round(Math.min(100, Math.max(0, value)))}%`;
  return `hsla(${Math.round(hue + 360) % 360}, ${percent(saturation)}, ${percent(lightness + lighter)}, ${alpha.toFixed(2)})`;
}

export interface Lettering {
  readonly font: string;
  /** The height of a capital. */
  readonly height: number;
  readonly widest: number;
  readonly stretch?: number;
  /** An outline that makes the strokes heavier. */
  readonly spread?: number;
}

const FONT_SIZE = 100;
const capitalHeights = new Map<string, number>();

/** Writes in the pen's fill colour, with the capitals centred on the point. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { font, height, widest, stretch = 1, spread = 0 } = lettering;
  pen.save();
  pen.font = `${FONT_SIZE}px "${font}"`;
  const capital = capitalHeights.get(font) ?? pen.measureText('H').actualBoundingBoxAscent;
  capitalHeights.set(font, capital);
  const { width } = pen.measureText(text);
  const scale = height / capital;
  pen.translate(x, y);
  pen.scale(Math.min(scale * stretch, widest / width), scale);
  pen.fillText(text, -width / 2, capital / 2);
  if (spread > 0) {
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = spread / scale;
    pen.strokeText(text, -width / 2, capital / 2);
  }
  pen.restore();
}

/** With equal radii it is a polygon: two points make a diamond. */
export function fillStar(pen: Pen, points: number, outer: number, inner: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / points;
    pen.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  pen.fill();
}

export function fillRounded(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
}
