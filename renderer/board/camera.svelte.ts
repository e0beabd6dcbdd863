import { untrack } from 'svelte';
import type { Bounds, Square } from '../../shared/grid/grid.ts';
import { contains, type Point } from './pointer.ts';

/** Everything is laid out at this many pixels a square, and then scaled as a whole. */
export const LAYOUT_SQUARE = 48;

/** The middle of the viewport, in squares, and the size of a square, in pixels. */
interface CameraView {
  readonly col: number;
  readonly row: number;
  readonly size: number;
}

interface CameraLimits {
  /** The edges of a board. Without them the table is endless. */
  readonly bounds?: Bounds;
  readonly smallest: number;
  readonly largest: number;
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export function isWithin({ top, left, bottom, right }: Bounds, { row, col }: Square): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** Which part of the table is on screen. It turns points into squares by arithmetic, never by asking the DOM. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Whether the last move is animated. One that follows a finger must not be. */
  animating = $state(false);

  readonly #limits: CameraLimits;
  #wanted: CameraView;
  #element: HTMLElement | undefined;

  readonly view: CameraView = $derived.by(() => this.#clamped(this.#wanted));
  /** Where square 0, 0 has its corner, from the corner of the viewport. */
  readonly origin: Point = $derived({
    x: this.width / 2 - this.view.col * this.view.size,
    y: this.height / 2 - this.view.row * this.view.size,
  });

  constructor(limits: CameraLimits, size = 0) {
    this.#limits = limits;
    this.#wanted = $state.raw({ col: 0.5, row: 0.5, size });
  }

  get isZoomed(): boolean {
    return this.view.size > this.#smallest() * 1.02;
  }

  get rect(): DOMRect {
    return this.#element?.getBoundingClientRect() ?? new DOMRect();
  }

  readonly attach = (element: HTMLElement): (() => void) => {
    const measure = (): void => {
      // An endless table keeps its top still, so that a hand that grows a row does not move the grid.
      if (!this.#limits.bounds && this.width === element.clientWidth)
        this.panBy(0, (this.height - element.clientHeight) / 2);
      this.animating = false;
      this.width = element.clientWidth;
      this.height = element.clientHeight;
    };
    const observer = new ResizeObserver(measure);
    this.#element = element;
    observer.observe(element);
    untrack(measure);
    return () => observer.disconnect();
  };

  /** Converts a point on screen to squares, with fractions. */
  toSquares({ x, y }: Point): Square {
    const { left, top } = this.rect;
    return { col: (x - left - this.origin.x) / this.view.size, row: (y - top - this.origin.y) / this.view.size };
  }

  /** Undefined if the point is outside the viewport or the board. */
  squareAt(point: Point): Square | undefined {
    const place = this.toSquares(point);
    const square = { row: Math.floor(place.row), col: Math.floor(place.col) };
    const { bounds } = this.#limits;
    const inside = !bounds || isWithin(bounds, square);
    return inside && contains(this.rect, point) ? square : undefined;
  }

  /** The middle of a square, in pixels from the corner of the viewport. */
  toPixels({ row, col }: Square): Point {
    return { x: this.origin.x + (col + 0.5) * this.view.size, y: this.origin.y + (row + 0.5) * this.view.size };
  }

  panBy(x: number, y: number): void {
    const { col, row, size } = this.view;
    this.#moveTo({ col: col - x / size, row: row - y / size, size }, false);
  }

  /** Zooms so that what lies under the point stays there. */
  zoomAt(point: Point, factor: number): void {
    this.#zoomAround(this.toSquares(point), factor, false);
  }

  /** Zooms in until squares are this size, round one that stays where it is. */
  zoomInOn({ row, col }: Square, size: number): void {
    if (size > this.view.size) this.#zoomAround({ row: row + 0.5, col: col + 0.5 }, size / this.view.size, true);
  }

  zoomBy(factor: number): void {
    this.#moveTo({ ...this.view, size: this.view.size * factor }, true);
  }

  /** Shows all of the bounds, with a margin in squares, at no more than `largest` pixels a square. */
  fit(bounds: Bounds, margin: number, largest: number): void {
    const middle = { row: (bounds.top + bounds.bottom + 1) / 2, col: (bounds.left + bounds.right + 1) / 2 };
    this.#moveTo({ ...middle, size: Math.min(this.#sizeToShow(bounds, margin), largest) }, true);
  }

  /** Shows the whole board, whatever size the window later takes. */
  zoomOut(): void {
    this.#moveTo({ ...this.view, size: 0 }, true);
  }

  /** Pans just far enough to have the square, and a little beyond it, in the viewport. */
  reveal({ row, col }: Square): void {
    const { size } = this.view;
    const near = (centre: number, place: number, extent: number): number => {
      const reach = Math.max(extent / size / 2 - 1.25, 0);
      return clamp(centre, place + 0.5 - reach, place + 0.5 + reach);
    };
    const moved = { col: near(this.view.col, col, this.width), row: near(this.view.row, row, this.height) };
    this.#moveTo({ ...moved, size: this.#wanted.size }, true);
  }

  /** Pans, and zooms out, just far enough to show all of the bounds, with a margin in squares. */
  show(bounds: Bounds, margin: number): void {
    const size = Math.min(this.view.size, this.#sizeToShow(bounds, margin));
    const near = (centre: number, first: number, last: number, extent: number): number => {
      const reach = extent / size / 2 - margin;
      return clamp(centre, last + 1 - reach, first + reach);
    };
    const col = near(this.view.col, bounds.left, bounds.right, this.width);
    const row = near(this.view.row, bounds.top, bounds.bottom, this.height);
    this.#moveTo({ col, row, size: Math.min(size, this.#wanted.size) }, true);
  }

  #zoomAround(under: Square, factor: number, animating: boolean): void {
    const { col, row, size } = this.view;
    const shrink = size / this.#clamped({ col, row, size: size * factor }).size;
    const towards = (centre: number, place: number): number => place + (centre - place) * shrink;
    this.#moveTo({ col: towards(col, under.col), row: towards(row, under.row), size: size / shrink }, animating);
  }

  #moveTo(view: CameraView, animating: boolean): void {
    this.animating = animating;
    this.#wanted = view;
  }

  #sizeToShow({ top, left, bottom, right }: Bounds, margin: number): number {
    return Math.min(this.width / (right - left + 1 + 2 * margin), this.height / (bottom - top + 1 + 2 * margin));
  }

  #smallest(): number {
    const { bounds, smallest } = this.#limits;
    return Math.max(bounds ? this.#sizeToShow(bounds, 0) : 0, smallest);
  }

  #clamped({ col, row, size: wanted }: CameraView): CameraView {
    const { bounds, largest } = this.#limits;
    const size = Math.max(Math.min(wanted, largest), this.#smallest());
    if (!bounds) return { col, row, size };
    const within = (centre: number, first: number, last: number, extent: number): number => {
      const half = Math.min(extent / size, last + 1 - first) / 2;
      return clamp(centre, first + half, last + 1 - half);
    };
    return {
      size,
      col: within(col, bounds.left, bounds.right, this.width),
      row: within(row, bounds.top, bounds.bottom, this.height),
    };
  }
}
