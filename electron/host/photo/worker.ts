// The photo reader's own process. `PhotoReader` starts it, gives it one job at a time, and ends it.
import { setFlagsFromString } from 'node:v8';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { BOARD_SIDE, type KnownBoard } from '../../../shared/core/board-reading.ts';
import type { PhotoRefusal, PhotoReply } from '../../../shared/protocol/photos.ts';
import { describeFault } from '../system/log.ts';
import { decodePicture, encodeJpeg, shrinkPhoto } from './decoding/codec.ts';
import { SQUARE_PIXELS } from './squares/classes.ts';

// V8 would optimise much of the libraries' code that is run only briefly, at a cost in time and memory.
setFlagsFromString('--wasm-tiering-budget=20000000');

async function shrink(file: Uint8Array): Promise<Result<Uint8Array, PhotoRefusal>> {
  const smaller = await shrinkPhoto(file);
  return smaller ? succeed(smaller) : refuse({ code: 'damaged-picture' });
}

async function read(file: Uint8Array, known: KnownBoard): Promise<Result<PhotoReply, PhotoRefusal>> {
  const picture = await decodePicture(file);
  if (!picture) return refuse({ code: 'damaged-picture' });
  // Loaded here, so that a process that only shrinks has the memory to itself.
  const { readBoard } = await import('./read-board.ts');
  const board = await readBoard(picture, known);
  if (!board.ok) return board;
  const jpeg = encodeJpeg(board.value.straightened);
  return succeed({ squares: board.value.squares, picture: `data:image/jpeg;base64,${jpeg.toString('base64')}` });
}

/** Loads the libraries, and runs the model once so that its code is compiled. */
async function warmUp(): Promise<Result<null, never>> {
  await decodePicture(new Uint8Array());
  const [{ openCvReady }, { runModel }] = await Promise.all([import('./grid/opencv.ts'), import('./squares/model.ts')]);
  await openCvReady;
  const side = BOARD_SIDE * SQUARE_PIXELS;
  await runModel({ width: side, height: side, data: new Uint8ClampedArray(4 * side * side) });
  return succeed(null);
}

export type Job =
  | { readonly kind: 'warm-up' }
  | { readonly kind: 'shrink'; readonly file: Uint8Array }
  | { readonly kind: 'read'; readonly file: Uint8Array; readonly known: KnownBoard };

export interface Outputs {
  readonly 'warm-up': null;
  readonly shrink: Uint8Array;
  readonly read: PhotoReply;
}

export type Answer<Output> = Result<Output, PhotoRefusal> | { readonly fault: string };

function run(job: Job): Promise<Result<Outputs[Job['kind']], PhotoRefusal>> {
  if (job.kind === 'warm-up') return warmUp();
  return job.kind === 'shrink' ? shrink(job.file) : read(job.file, job.known);
}

process.on('message', (job: Job) => {
  void run(job)
    .catch((error: unknown) => ({ fault: describeFault(error) }))
    .then((answer) => process.send?.(answer))
    // A picture is 12 MB, and V8 would let several pile up.
    .then(() => globalThis.gc?.());
});
// The host has gone, perhaps with no chance to end this process.
process.on('disconnect', () => process.exit());
