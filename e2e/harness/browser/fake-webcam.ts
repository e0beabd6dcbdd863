import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Picture } from '../../../electron/host/photo/common/picture.ts';
import { removeFolder } from '../folders.ts';

/** A film of one frame that Chromium plays as its camera. It reads the file for every frame, so the scene can change. */
export class FakeWebcam {
  readonly #folder = mkdtempSync(join(tmpdir(), 'tilehouse-webcam-'));
  readonly #file = join(this.#folder, 'board.y4m');
  readonly args = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${this.#file}`,
  ];

  constructor(first: Picture) {
    writeFileSync(this.#file, y4mOf(first));
  }

  /** It must be the size of the first. */
  show(picture: Picture): void {
    writeFileSync(this.#file, y4mOf(picture), { flag: 'r+' });
  }

  close(): void {
    removeFolder(this.#folder);
  }
}

/** Y, Cb and Cr by BT.601: each an offset and the weights of red, green and blue. The last two are at half size. */
const PLANES = [
  { every: 1, offset: 16, weights: [0.257, 0.504, 0.098] },
  { every: 2, offset: 128, weights: [-0.148, -0.291, 0.439] },
  { every: 2, offset: 128, weights: [0.439, -0.368, -0.071] },
] as const;

function y4mOf({ width, height, data }: Picture): Buffer {
  const planes = PLANES.map(({ every, offset, weights: [red, green, blue] }) =>
    new Uint8Array((width * height) / every ** 2).map((_, index) => {
      const [x, y] = [(index * every) % width, Math.floor((index * every) / width) * every];
      const at = 4 * (y * width + x);
      return offset + red * data[at]! + green * data[at + 1]! + blue * data[at + 2]!;
    }),
  );
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F5:1 Ip A1:1 C420jpeg\nFRAME\n`), ...planes]);
}
