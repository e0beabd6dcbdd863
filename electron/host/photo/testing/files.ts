// Picture files as cameras and editors save them.
import Vips from 'wasm-vips';

export const vips = await Vips({ dynamicLibraries: [] });
vips.concurrency(1);

export const QUARTERS = { red: [200, 30, 30], green: [30, 160, 60], blue: [40, 60, 190], white: [255, 255, 255] };

/** Red and green above, blue and white below. */
export function quartered(width = 96, height = 64): Vips.Image {
  const pixels = Uint8Array.from(Object.values(QUARTERS).flat());
  return vips.Image.newFromMemory(pixels, 2, 2, 3, 'uchar')
    .zoom(width / 2, height / 2)
    .copy({ interpretation: 'srgb' });
}

export function segment(kind: number, content: Uint8Array): Buffer {
  const length = content.length + 2;
  return Buffer.concat([Buffer.of(0xff, kind, length >> 8, length & 0xff), content]);
}

export function withSegment(jpeg: Uint8Array, added: Uint8Array): Buffer {
  return Buffer.concat([jpeg.subarray(0, 2), added, jpeg.subarray(2)]);
}

/** For a JPEG that has no Exif yet. */
export function withRotationTag(jpeg: Uint8Array, tag: number): Buffer {
  const exif = Buffer.from(
    `457869660000 4d4d002a00000008 0001 0112000300000001000${tag}0000 00000000`.replaceAll(' ', ''),
    'hex',
  );
  return withSegment(jpeg, segment(0xe1, exif));
}

/** A small file whose header claims another size. */
export function claimingSize(file: Uint8Array, width: number, height: number): Buffer {
  const bytes = Buffer.from(file);
  if (bytes.includes('IHDR')) {
    bytes.writeUInt32BE(width, 16);
    bytes.writeUInt32BE(height, 20);
  } else {
    const frame = bytes.indexOf(Buffer.of(0xff, 0xc0));
    bytes.writeUInt16BE(height, frame + 5);
    bytes.writeUInt16BE(width, frame + 7);
  }
  return bytes;
}

export const SMALL_JPEG = Buffer.from(quartered().jpegsaveBuffer({ keep: 'none' }));
export const SMALL_PNG = Buffer.from(quartered().pngsaveBuffer({ keep: 'none' }));
