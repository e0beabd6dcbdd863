// libvips, as WebAssembly. It scales as it decodes, so a large photo is seldom whole in memory.
import jpeg from 'jpeg-js';
import { createRequire } from 'node:module';
import type Vips from 'wasm-vips';
import { PHOTO_SIDE } from '../../../../shared/protocol/photos.ts';
import { pathOf } from '../common/binaries.ts';
import { newOwner } from '../common/owner.ts';
import type { Picture } from '../common/picture.ts';

const WHITE = [255, 255, 255];
const OPAQUE = 255;
const JPEG_QUALITY = 75;
const FINE_JPEG_QUALITY = 95;

let loading: Promise<typeof Vips> | undefined;

async function load(): Promise<typeof Vips> {
  // It starts its threads from its own file, so it cannot be bundled.
  const start = createRequire(import.meta.url)(pathOf('vips.cjs')) as typeof Vips;
  const vips = await start({ dynamicLibraries: [], printErr: () => undefined });
  vips.concurrency(1);
  vips.Cache.max(0);
  vips.operationBlock('VipsForeignLoad', true);
  for (const loader of ['Jpeg', 'Png']) vips.operationBlock(`VipsForeignLoad${loader}Buffer`, false);
  return vips;
}

/** Turned as its rotation tag says, and at most `PHOTO_SIDE` a side. `undefined` if the JPEG or PNG is damaged. */
export function decodePicture(file: Uint8Array): Promise<Picture | undefined> {
  return withScaled(file, (image) => {
    using own = newOwner();
    const pixels = own(image.bandjoin(OPAQUE)).writeToMemory();
    const data = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
    return { width: image.width, height: image.height, data };
  });
}

/** The same picture as a fine JPEG, which is a fraction of its size. */
export function shrinkPhoto(file: Uint8Array): Promise<Uint8Array | undefined> {
  return withScaled(file, (image) => image.jpegsaveBuffer({ Q: FINE_JPEG_QUALITY, keep: 'none' }));
}

async function withScaled<Value>(file: Uint8Array, use: (image: Vips.Image) => Value): Promise<Value | undefined> {
  const vips = await (loading ??= load());
  using own = newOwner();
  try {
    const options = { height: PHOTO_SIDE, size: 'down', option_string: 'fail_on=error' };
    const scaled = own(vips.Image.thumbnailBuffer(file, PHOTO_SIDE, options));
    const coloured = own(scaled.colourspace('srgb'));
    return use(coloured.hasAlpha() ? own(coloured.flatten({ background: WHITE })) : coloured);
  } catch {
    return undefined;
  }
}

/** Not by libvips, which would start two more threads to do it. */
export function encodeJpeg(picture: Picture): Buffer {
  return jpeg.encode(picture, JPEG_QUALITY).data;
}
