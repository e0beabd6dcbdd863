import cv from '@techstark/opencv-js';
import { newOwner } from '../common/owner.ts';
import type { Picture } from '../common/picture.ts';
import type { Homography } from './homography.ts';

export type Mat = InstanceType<typeof cv.Mat>;

type Flag =
  | 'ADAPTIVE_THRESH_MEAN_C'
  | 'BORDER_REPLICATE'
  | 'CHAIN_APPROX_SIMPLE'
  | 'COLOR_RGBA2GRAY'
  | 'CV_64F'
  | 'CV_8U'
  | 'CV_8UC4'
  | 'INTER_AREA'
  | 'INTER_LINEAR'
  | 'MORPH_GRADIENT'
  | 'RETR_LIST'
  | 'THRESH_BINARY'
  | 'THRESH_BINARY_INV'
  | 'WARP_INVERSE_MAP';

/** The package leaves its constants and a picture's bytes untyped. */
export const FLAGS = cv as unknown as Readonly<Record<Flag, number>>;

export function bytesOf(mat: Mat): Uint8Array {
  return mat.data as Uint8Array;
}

// The module has a `then` that yields the module, so awaiting it would never end.
export const openCvReady = new Promise<void>((resolve) => {
  (cv as unknown as { then(ready: () => void): void }).then(() => resolve());
});

export function matOf({ width, height, data }: Picture): Mat {
  const mat = new cv.Mat(height, width, FLAGS.CV_8UC4);
  bytesOf(mat).set(data);
  return mat;
}

export function pictureOf(mat: Mat): Picture {
  return { width: mat.cols, height: mat.rows, data: new Uint8ClampedArray(bytesOf(mat)) };
}

export function resized(mat: Mat, scale: number): Mat {
  const result = new cv.Mat();
  cv.resize(mat, result, new cv.Size(0, 0), scale, scale, FLAGS.INTER_AREA);
  return result;
}

/** A square picture, each pixel of which is taken from where `toSource` puts it. */
export function warped(source: Mat, toSource: Homography, side: number): Mat {
  using own = newOwner();
  const result = new cv.Mat();
  const matrix = own(cv.matFromArray(3, 3, FLAGS.CV_64F, [...toSource]));
  const flags = FLAGS.INTER_LINEAR | FLAGS.WARP_INVERSE_MAP;
  cv.warpPerspective(source, result, matrix, new cv.Size(side, side), flags, FLAGS.BORDER_REPLICATE);
  return result;
}
