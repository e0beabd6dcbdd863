// Runs the net that `scripts/photo-model` trains. It answers for a point at every half square of a picture.
import * as ort from 'onnxruntime-web/wasm';
import { itemAt, range, sum } from '../../../../shared/base/lists.ts';
import { readBinary } from '../common/binaries.ts';
import type { Point } from '../grid/homography.ts';
import type { Picture } from '../common/picture.ts';
import { CLASSES } from './classes.ts';

export const TURNS = range(4);

export interface Answer {
  /** The probability of each of `CLASSES`. Of a tile that is not upright, it tells only that there is some letter. */
  readonly classes: readonly number[];
  /** The probability that the letter lies turned clockwise by 0, 1, 2 or 3 quarters. */
  readonly turns: readonly number[];
  /** The way to the middle of the tile, in squares. */
  readonly toMiddle: Point;
}

/** Point (0, 0) is a quarter of a square in from the picture's top left corner. */
export type Answers = (across: number, down: number) => Answer;

let session: Promise<ort.InferenceSession> | undefined;

function startSession(): Promise<ort.InferenceSession> {
  ort.env.wasm.numThreads = 1;
  ort.env.wasm.wasmBinary = readBinary('onnxruntime.wasm');
  return ort.InferenceSession.create(readBinary('squares.onnx'));
}

/** The picture has `SQUARE_PIXELS` to a square, and its sides are whole half squares. */
export async function runModel(picture: Picture): Promise<Answers> {
  session ??= startSession();
  const { points } = await (await session).run({ pixels: tensorOf(picture) });
  if (!(points?.data instanceof Float32Array)) throw new Error('The model has no output named "points"');
  const { data, dims } = points;
  const [channels, rows, columns] = [itemAt(dims, 1), itemAt(dims, 2), itemAt(dims, 3)];
  return (across, down) => {
    const outputs = range(channels).map((channel) => data[(channel * rows + down) * columns + across] ?? 0);
    const [cosX = 0, sinX = 0, cosY = 0, sinY = 0] = outputs.slice(CLASSES.length + TURNS.length);
    return {
      classes: softmax(outputs.slice(0, CLASSES.length)),
      turns: softmax(outputs.slice(CLASSES.length, CLASSES.length + TURNS.length)),
      toMiddle: { x: Math.atan2(sinX, cosX) / (2 * Math.PI), y: Math.atan2(sinY, cosY) / (2 * Math.PI) },
    };
  };
}

/** The probability of any letter at all. */
export function chanceOfLetter({ classes }: Answer): number {
  return sum(classes.slice(2));
}

function tensorOf({ width, height, data }: Picture): ort.Tensor {
  const area = width * height;
  const planes = new Float32Array(3 * area);
  for (let channel = 0; channel < 3; channel++) {
    for (let pixel = 0; pixel < area; pixel++) planes[channel * area + pixel] = (data[4 * pixel + channel] ?? 0) / 255;
  }
  return new ort.Tensor(planes, [1, 3, height, width]);
}

function softmax(logits: readonly number[]): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - top));
  const total = sum(odds);
  return odds.map((each) => each / total);
}
