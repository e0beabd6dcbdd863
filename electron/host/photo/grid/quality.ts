// What is wrong with a photo as a whole, to explain why no board was found in it.
import cv from '@techstark/opencv-js';
import { newOwner } from '../common/owner.ts';
import { bytesOf, FLAGS, type Mat } from './opencv.ts';

/** Out of 255. */
const DARK = 45;

export function flawOf(photo: Mat): 'too-dark' | 'too-blurred' | undefined {
  using own = newOwner();
  const grey = own(new cv.Mat());
  cv.cvtColor(photo, grey, FLAGS.COLOR_RGBA2GRAY);
  if (highLevel(grey) < DARK) return 'too-dark';
  cv.GaussianBlur(grey, grey, new cv.Size(3, 3), 0);
  const [near, far] = [3, 15].map((side) => {
    const change = own(new cv.Mat());
    cv.morphologyEx(grey, change, FLAGS.MORPH_GRADIENT, own(cv.Mat.ones(side, side, FLAGS.CV_8U)));
    return highLevel(change);
  }) as [number, number];
  // A sharp edge makes most of its change within a few pixels. A bare wall has no edges to judge by.
  return far > 20 && near < 0.24 * far ? 'too-blurred' : undefined;
}

/** The level that one pixel in 300 passes. */
export function highLevel(mat: Mat): number {
  const data = bytesOf(mat);
  const counts = new Uint32Array(256);
  const step = 7;
  for (let index = 0; index < data.length; index += step) {
    const level = data[index] ?? 0;
    counts[level] = (counts[level] ?? 0) + step;
  }
  let above = 0;
  return counts.findLastIndex((count) => (above += count) > data.length / 300);
}
