// libvips, as WebAssembly. It scales as it decodes, so a large photo is seldom whole in memory.
import { createRequire } from 'node:module';
import type Vips from 'wasm-vips';
import { PHOTO_SIDE } from '../../../../shared/protocol/photos.ts';
import { pathOf } from '../binaries.ts';
import type { Picture } from '../picture.ts';

const WHITE = [255, 255, 255];
const OPAQUE = 255;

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

/** Images live in WebAssembly's memory, which nothing collects. Those passed to `keep` are freed at the end. */
async function withImages<Value>(
  work: (vips: typeof Vips, keep: (image: Vips.Image) => Vips.Image) => Value,
): Promise<Value> {
  const vips = await (loading ??= load());
  const images: Vips.Image[] = [];
  try {
    return work(vips, (image) => (images.push(image), image));
  } finally {
    for (const image of images) image.delete();
  }
}

/** Turned as its rotation tag says, and at most `PHOTO_SIDE` a side. `undefined` if the JPEG or PNG is damaged. */
export function decodePicture(file: Uint8Array): Promise<Picture | undefined> {
  return withImages((vips, keep) => {
    try {
      const options = { height: PHOTO_SIDE, size: 'down', option_string: 'fail_on=error' };
      const scaled = keep(vips.Image.thumbnailBuffer(file, PHOTO_SIDE, options));
      const coloured = keep(scaled.colourspace('srgb'));
      const flat = coloured.hasAlpha() ? keep(coloured.flatten({ background: WHITE })) : coloured;
      const pixels = keep(flat.bandjoin(OPAQUE)).writeToMemory();
      const data = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
      return { width: flat.width, height: flat.height, data };
    } catch {
      return undefined;
    }
  });
}

export function encodeJpeg({ width, height, data }: Picture): Promise<Uint8Array> {
  return withImages((vips, keep) => {
    const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
    const image = keep(vips.Image.newFromMemory(pixels, width, height, 4, vips.BandFormat.uchar));
    return keep(image.extractBand(0, { n: 3 })).jpegsaveBuffer({ Q: 75, keep: 'none' });
  });
}
