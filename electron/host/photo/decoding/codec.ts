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
export async function decodePicture(file: Uint8Array): Promise<Picture | undefined> {
  const vips = await (loading ??= load());
  using own = newOwner();
  try {
    const options = { height: PHOTO_SIDE, size: 'down', option_string: 'fail_on=error' };
    const scaled = own(vips.Image.thumbnailBuffer(file, PHOTO_SIDE, options));
    const coloured = own(scaled.colourspace('srgb'));
    const flat = coloured.hasAlpha() ? own(coloured.flatten({ background: WHITE })) : coloured;
    const pixels = own(flat.bandjoin(OPAQUE)).writeToMemory();
    const data = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
    return { width: flat.width, height: flat.height, data };
  } catch {
    return undefined;
  }
}

/** Not by libvips, which would start two more threads to do it. */
export function encodeJpeg(picture: Picture): Buffer {
  return jpeg.encode(picture, JPEG_QUALITY).data;
}
