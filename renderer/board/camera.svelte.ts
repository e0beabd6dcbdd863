import { untrack } from 'svelte';
import type { Bounds, Square } from '../../shared/grid/square.ts';
import { contains, type Point } from './press.ts';

/** Everything is laid out at this many pixels a square, and then scaled as a whole. */
export const LAYOUT_SQUARE = 48;

/** The middle of the picture, in squares, and the size of a square, in pixels. */
interface Shot {
  readonly col: number;
  readonly row: number;
  readonly size: number;
}

export interface Lens {
  /** A board with edges. Without one the table is endless. */
  readonly fence?: Bounds;
  readonly smallest: number;
  readonly largest: number;
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Which part of the table is on screen. It turns points into squares by arithmetic, never by asking the DOM. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Set while a move of the camera's own should be animated. A finger's must not be. */
  gliding = $state(false);

  readonly #lens: Lens;
  #wanted: Shot;
  #element: HTMLElement | undefined;

  readonly shot: Shot = $derived.by(() => this.#allowed(this.#wanted));
  /** Where square 0, 0 has its corner, from the corner of the picture. */
  readonly origin: Point = $derived({
    x: this.width / 2 - this.shot.col * this.shot.size,
    y: this.height / 2 - this.shot.row * this.shot.size,
  });

  constructor(lens: Lens, size = 0) {
    this.#lens = lens;
    this.#wanted = $state.raw({ col: 0.5, row: 0.5, size });
  }

  get isZoomed(): boolean {
    return this.shot.size > this.#smallest() * 1.02;
  }

  get frame(): DOMRect {
    return this.#element?.getBoundingClientRect() ?? new DOMRect();
  }

  readonly attach = (element: HTMLElement): (() => void) => {
    const measure = (): void => {
      // An endless table keeps its top still, so that a hand that grows a row does not move the grid.
      if (!this.#lens.fence && this.width === element.clientWidth)
        this.panBy(0, (this.height - element.clientHeight) / 2);
      this.gliding = false;
      this.width = element.clientWidth;
      this.height = element.clientHeight;
    };
    const observer = new ResizeObserver(measure);
    this.#element = element;
    observer.observe(element);
    untrack(measure);
    return () => observer.disconnect();
  };

  /** In squares and fractions of squares. */
  placeOf({ x, y }: Point): Square {
    const { left, top } = this.frame;
    return { col: (x - left - this.origin.x) / this.shot.size, row: (y - top - this.origin.y) / this.shot.size };
  }

  /** Nothing, if the point is outside the picture or the board. */
  squareAt(point: Point): Square | undefined {
    const place = this.placeOf(point);
    const square = { row: Math.floor(place.row), col: Math.floor(place.col) };
    const { top, left, bottom, right } = this.#lens.fence ?? {
      top: square.row,
      bottom: square.row,
      left: square.col,
      right: square.col,
    };
    const inside = square.row >= top && square.row <= bottom && square.col >= left && square.col <= right;
    return inside && contains(this.frame, point) ? square : undefined;
  }

  /** The middle of a square, from the corner of the picture. */
  spotOf({ row, col }: Square): Point {
    return { x: this.origin.x + (col + 0.5) * this.shot.size, y: this.origin.y + (row + 0.5) * this.shot.size };
  }

  panBy(x: number, y: number): void {
    const { col, row, size } = this.shot;
    this.#take({ col: col - x / size, row: row - y / size, size }, false);
  }

  /** Zooms so that what lies under the point stays there. */
  zoomAt(point: Point, factor: number): void {
    this.#zoomAround(this.placeOf(point), factor, false);
  }

  /** Zooms in until squares are this size, round one that stays where it is. */
  closeIn({ row, col }: Square, size: number): void {
    if (size > this.shot.size) this.#zoomAround({ row: row + 0.5, col: col + 0.5 }, size / this.shot.size, true);
  }

  zoomBy(factor: number): void {
    this.#take({ ...this.shot, size: this.shot.size * factor }, true);
  }

  lookAt({ row, col }: Square, size: number): void {
    this.#take({ row: row + 0.5, col: col + 0.5, size }, true);
  }

  /** Shows all of the bounds, with a margin in squares, at no more than `largest` pixels a square. */
  fit(bounds: Bounds, margin = 0, largest = Infinity): void {
    const middle = { row: (bounds.top + bounds.bottom) / 2, col: (bounds.left + bounds.right) / 2 };
    this.lookAt(middle, Math.min(this.#sizeToShow(bounds, margin), largest));
  }

  /** The whole board, whatever size the window later takes. */
  zoomOut(): void {
    this.#take({ ...this.shot, size: 0 }, true);
  }

  /** Pans just far enough to have the square, and a little beyond it, in the picture. */
  reveal({ row, col }: Square): void {
    const { size } = this.shot;
    const near = (centre: number, place: number, extent: number): number => {
      const reach = Math.max(extent / size / 2 - 1.25, 0);
      return clamp(centre, place + 0.5 - reach, place + 0.5 + reach);
    };
    const moved = { col: near(this.shot.col, col, this.width), row: near(this.shot.row, row, this.height) };
    this.#take({ ...moved, size: this.#wanted.size }, true);
  }

  #zoomAround(under: Square, factor: number, gliding: boolean): void {
    const { col, row, size } = this.shot;
    const shrink = size / this.#allowed({ col, row, size: size * factor }).size;
    const towards = (centre: number, place: number): number => place + (centre - place) * shrink;
    this.#take({ col: towards(col, under.col), row: towards(row, under.row), size: size / shrink }, gliding);
  }

  #take(shot: Shot, gliding: boolean): void {
    this.gliding = gliding;
    this.#wanted = shot;
  }

  #sizeToShow({ top, left, bottom, right }: Bounds, margin: number): number {
    return Math.min(this.width / (right - left + 1 + 2 * margin), this.height / (bottom - top + 1 + 2 * margin));
  }

  #smallest(): number {
    const { fence, smallest } = this.#lens;
    return Math.max(fence ? this.#sizeToShow(fence, 0) : 0, smallest);
  }

  #allowed({ col, row, size: wanted }: Shot): Shot {
    const { fence, largest } = this.#lens;
    const size = Math.max(Math.min(wanted, largest), this.#smallest());
    if (!fence) return { col, row, size };
    const within = (centre: number, first: number, last: number, extent: number): number => {
      const half = Math.min(extent / size, last + 1 - first) / 2;
      return clamp(centre, first + half, last + 1 - half);
    };
    return {
      size,
      col: within(col, fence.left, fence.right, this.width),
      row: within(row, fence.top, fence.bottom, this.height),
    };
  }
}
