import { on } from 'svelte/events';
import type { GridTile } from '../../../shared/bananagrams/model.ts';
import {
  boundsOf,
  DIRECTIONS,
  gridOf,
  runThrough,
  tileAt,
  type Bounds,
  type Square,
} from '../../../shared/grid/grid.ts';
import type { Camera } from '../../board/camera.svelte.ts';
import { onChange } from '../../ui/on-change.svelte.ts';

/** The pixels at each edge of the table that its messages and buttons may cover. */
const COVERED = { top: 72, bottom: 56, sides: 16 };
/** The smallest square, in pixels, that a finger can still pick. */
const SMALLEST_USABLE = 28;
/** The view stays still for this long after a press or a key, so that it never moves under somebody at work. */
const BUSY_MS = 2500;

function sizeToShow({ width, height }: Camera, { top, left, bottom, right }: Bounds): number {
  const [across, down] = [width - 2 * COVERED.sides, height - COVERED.top - COVERED.bottom];
  return Math.min(across / (right - left + 1), down / (bottom - top + 1));
}

function isInSight(camera: Camera, square: Square): boolean {
  const { x, y } = camera.toPixels(square);
  const half = camera.view.size / 2;
  return x >= half && x <= camera.width - half && y >= COVERED.top + half && y <= camera.height - COVERED.bottom - half;
}

/** Whether a message at the top of the table could hide any of these squares. */
export function liesAtTop(camera: Camera, squares: readonly Square[]): boolean {
  return squares.some((square) => {
    const { y } = camera.toPixels(square);
    return y > 0 && y < COVERED.top + camera.view.size / 2;
  });
}

/** Moves the view, if it must, so that all of these squares can be seen. It zooms out where it has to, and never in. */
export function bringIntoView(camera: Camera, squares: readonly Square[]): void {
  const bounds = boundsOf(squares);
  if (!bounds || squares.every((square) => isInSight(camera, square))) return;
  camera.fit(bounds, 0, Math.min(sizeToShow(camera, bounds), camera.view.size));
}

/** The squares, and the whole of each word that they make with the grid. */
export function withTheirWords(squares: readonly Square[], grid: readonly Square[]): Square[] {
  const all = gridOf([...grid, ...squares]);
  return squares.flatMap((square) => DIRECTIONS.flatMap((direction) => runThrough(all, square, direction)));
}

/** Brings what others lay on a shared grid into view: with the rest of the grid, for as long as that stays large enough. */
export function followPartners(camera: Camera, grid: () => readonly GridTile[], isDragging: () => boolean): void {
  let lastInput = -Infinity;
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'wheel']) {
    $effect(() => on(window, type, () => (lastInput = performance.now()), { capture: true, passive: true }));
  }
  onChange(grid, (now, before) => {
    if (isDragging() || performance.now() - lastInput < BUSY_MS) return;
    const earlier = gridOf(before);
    const laid = now.filter((tile) => tileAt(earlier, tile)?.id !== tile.id);
    const [words, whole] = [withTheirWords(laid, now), boundsOf(now)];
    if (!whole || words.every((square) => isInSight(camera, square))) return;
    bringIntoView(camera, sizeToShow(camera, whole) >= SMALLEST_USABLE ? now : words);
  });
}
