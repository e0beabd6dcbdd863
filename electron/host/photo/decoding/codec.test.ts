import { expect, test } from 'vitest';
import type { Picture } from '../common/picture.ts';
import { quartered, QUARTERS, SMALL_JPEG, SMALL_PNG, withRotationTag } from '../testing/files.ts';
import { decodePicture, encodeJpeg } from './codec.ts';
import { parseHeader } from './header.ts';

/** The pixel in the middle of each quarter, in reading order. */
function quartersOf({ width, height, data }: Picture): number[][] {
  return [0.25, 0.75].flatMap((y) =>
    [0.25, 0.75].map((x) => {
      const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
      return [...data.subarray(at, at + 4)];
    }),
  );
}

async function seen(file: Uint8Array): Promise<string> {
  expect(parseHeader(file).ok).toBe(true);
  const picture = (await decodePicture(file))!;
  expect(picture.data).toHaveLength(4 * picture.width * picture.height);
  // Inks and other profiles shift a colour, but never into one of the others.
  const isNear = (pixel: number[], colour: number[]) => [...colour, 255].every((v, i) => Math.abs(v - pixel[i]!) < 70);
  const names = quartersOf(picture).map((pixel) => Object.entries(QUARTERS).find(([, c]) => isNear(pixel, c))?.[0]);
  return `${picture.width}x${picture.height} ${names.join(' ')}`;
}

test.each(
  Object.entries({
    'a baseline JPEG': () => SMALL_JPEG,
    'a progressive JPEG': () => quartered().jpegsaveBuffer({ interlace: true }),
    'a CMYK JPEG': () => quartered().colourspace('cmyk').jpegsaveBuffer({ keep: 'none' }),
    'a JPEG in Display P3': () => quartered().iccTransform('p3').jpegsaveBuffer(),
    'a JPEG with a video after it': () => Buffer.concat([SMALL_JPEG, Buffer.from('\0\0\0\x18ftypmp42')]),
    'a PNG': () => SMALL_PNG,
    'an interlaced PNG': () => quartered().pngsaveBuffer({ interlace: true }),
    'a PNG with a palette': () => quartered().pngsaveBuffer({ palette: true, bitdepth: 2 }),
    'a PNG with alpha': () => quartered().bandjoin(255).pngsaveBuffer(),
    'a PNG of 16 bits': () => quartered().colourspace('rgb16').pngsaveBuffer({ bitdepth: 16 }),
    'a PNG of 16 bits with alpha': () => quartered().bandjoin(255).colourspace('rgb16').pngsaveBuffer({ bitdepth: 16 }),
  }),
)('%s keeps its colours', async (_, file) => {
  expect(await seen(file())).toBe('96x64 red green blue white');
});

test.each(
  Object.entries({
    JPEG: () => quartered().extractBand(0).copy({ interpretation: 'b-w' }).jpegsaveBuffer(),
    PNG: () => quartered().extractBand(0).bandjoin(255).copy({ interpretation: 'b-w' }).pngsaveBuffer(),
  }),
)('a grey %s is grey', async (_, file) => {
  const grey = (level: number) => [...Array(3).fill(expect.closeTo(level, -1)), 255];
  expect(quartersOf((await decodePicture(file()))!)).toEqual([200, 30, 40, 255].map(grey));
});

test('what is transparent is white', async () => {
  expect(await seen(quartered().bandjoin(0).pngsaveBuffer())).toBe('96x64 white white white white');
});

test.each([
  [1, '96x64 red green blue white'],
  [2, '96x64 green red white blue'],
  [3, '96x64 white blue green red'],
  [4, '96x64 blue white red green'],
  [5, '64x96 red blue green white'],
  [6, '64x96 blue red white green'],
  [7, '64x96 white green blue red'],
  [8, '64x96 green white red blue'],
  [0, '96x64 red green blue white'],
])('rotation tag %i gives %s', async (tag, upright) => {
  expect(await seen(withRotationTag(SMALL_JPEG, tag))).toBe(upright);
});

test('a large photo is scaled to 2,000 pixels, and turned too', async () => {
  const jpeg = quartered(4000, 400).jpegsaveBuffer({ keep: 'none' });
  expect(await seen(withRotationTag(jpeg, 6))).toBe('200x2000 blue red white green');
  expect(await seen(quartered(4000, 400).pngsaveBuffer())).toBe('2000x200 red green blue white');
});

test('damage that the header hides is found, and the next picture is none the worse', async () => {
  const pixelsAt = SMALL_PNG.indexOf('IDAT') + 8;
  expect((await decodePicture(Buffer.from(SMALL_PNG).fill(7, pixelsAt, pixelsAt + 40)))?.width).toBeUndefined();
  const tablesAt = SMALL_JPEG.indexOf(Buffer.of(0xff, 0xc4)) + 4;
  expect((await decodePicture(Buffer.from(SMALL_JPEG).fill(200, tablesAt, tablesAt + 17)))?.width).toBeUndefined();
  expect(await seen(SMALL_JPEG)).toBe('96x64 red green blue white');
});

test('no other format reaches a decoder', async () => {
  expect((await decodePicture(quartered().tiffsaveBuffer()))?.width).toBeUndefined();
});

test('a picture comes back from its JPEG', async () => {
  expect(await seen(encodeJpeg((await decodePicture(SMALL_PNG))!))).toBe('96x64 red green blue white');
});
