import { expect, test } from 'vitest';
import { MAX_PHOTO_BYTES } from '../../../../shared/protocol/photos.ts';
import { claimingSize, quartered, segment, SMALL_JPEG, SMALL_PNG, withSegment } from '../testing/files.ts';
import { parseHeader } from './header.ts';

function verdictOn(file: Uint8Array | string): string {
  const header = parseHeader(typeof file === 'string' ? Buffer.from(file, 'latin1') : file);
  return header.ok ? `${header.value.pixels} pixels` : Object.values(header.refusal).join(' ');
}

test.each([
  ['empty-file', ''],
  ['not-a-picture', 'BMW, a note about a car'],
  ['not-a-picture', '\xff'],
  ['other-format HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'],
  ['other-format AVIF', '\0\0\0\x1cftypavif'],
  ['other-format MOV', '\0\0\0\x14ftypqt  '],
  ['other-format PDF', '%PDF-1.7\n'],
  ['other-format SVG', '<?xml version="1.0"?>\n<svg>'],
  ['other-format ZIP', 'PK\x03\x04'],
  ['other-format WebP', quartered().webpsaveBuffer()],
  ['other-format GIF', quartered().gifsaveBuffer()],
  ['other-format TIFF', quartered().tiffsaveBuffer()],
])('a file is refused as %s', (verdict, file) => {
  expect(verdictOn(file)).toBe(verdict);
});

test.each(Object.entries({ JPEG: SMALL_JPEG, PNG: SMALL_PNG }))('a %s is held to the limits', (_, file) => {
  expect(verdictOn(file)).toBe('6144 pixels');
  expect(verdictOn(claimingSize(file, 8688, 5792))).toBe('50320896 pixels');
  expect(verdictOn(claimingSize(file, 9248, 6936))).toBe('too-many-pixels');
  expect(verdictOn(claimingSize(file, 65_535, 65_535))).toBe('too-many-pixels');
  expect(verdictOn(claimingSize(file, 0, 64))).toBe('damaged-picture');
  expect(verdictOn(Buffer.concat([file], MAX_PHOTO_BYTES))).toBe('6144 pixels');
  expect(verdictOn(Buffer.concat([file], MAX_PHOTO_BYTES + 1))).toBe('file-too-large');
  for (let length = 8; length < file.length; length++) {
    expect(verdictOn(file.subarray(0, length))).toBe('damaged-picture');
  }
});

test('a thumbnail lends a photo neither its size nor its end', () => {
  const photo = withSegment(claimingSize(SMALL_JPEG, 4000, 3000), segment(0xe1, SMALL_JPEG));
  expect(verdictOn(photo)).toBe('12000000 pixels');
  expect(verdictOn(photo.subarray(0, -10))).toBe('damaged-picture');
});

test('padding between segments is stepped over', () => {
  expect(verdictOn(withSegment(SMALL_JPEG, Buffer.of(0xff, 0xff, 0xff)))).toBe('6144 pixels');
});

test('only a baseline JPEG is called one', () => {
  const files = [SMALL_JPEG, quartered().jpegsaveBuffer({ interlace: true }), SMALL_PNG];
  expect(files.map(parseHeader)).toMatchObject([true, false, false].map((is) => ({ value: { isBaselineJpeg: is } })));
});
