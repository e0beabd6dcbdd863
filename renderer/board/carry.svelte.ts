import type { Square } from '../../shared/grid/grid.ts';
import type { Camera } from './camera.svelte.ts';
import { contains, type Point, type Press } from './press.ts';

/** How far above a finger its tile rides, so that the finger does not hide it. */
const LIFT = 44;

/** Resting this near the edge of the picture, for this long, pans it. Passing through does not. */
const EDGE = { pixels: 26, waitMs: 350, speed: 7 };

export interface Drop {
  /** The square under the tile, if it is over the table. */
  readonly square: Square | undefined;
  readonly tile: Point;
  readonly pointer: Point;
}

/** What is being dragged, and where it is. `Load` is whatever the game needs to know about it. */
export class Drag<Load> {
  payload = $state.raw<Load | null>(null);
  tile = $state.raw<Point>({ x: 0, y: 0 });
  pointer = $state.raw<Point>({ x: 0, y: 0 });
  /** The same object for as long as it is the same square, so that only a change of square redraws anything. */
  square = $state.raw<Square | undefined>();

  readonly #camera: Camera;
  #lift = 0;
  #atEdgeSince = 0;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /**
   * The dragging part of a press. `pickUp` is asked when the drag begins, and `putDown` is told where it ended:
   * nowhere, if the touch was cancelled. Only one load is carried at a time.
   */
  press(pickUp: () => Load, putDown: (load: Load, landing: Drop | undefined) => void): Press {
    let mine: Load | null = null;
    const end = (at: Point | undefined): void => {
      if (mine === null) return;
      if (at) this.#moveTo(at);
      const landing = at && { square: this.square, tile: this.tile, pointer: at };
      this.payload = null;
      this.square = undefined;
      putDown(mine, landing);
    };
    return {
      start: (from, byTouch) => {
        if (this.payload !== null) return;
        this.#lift = byTouch ? LIFT : 0;
        this.#atEdgeSince = performance.now();
        this.#moveTo(from);
        this.payload = mine = pickUp();
      },
      move: (to) => {
        if (mine === null) return;
        this.#panAtEdge();
        this.#moveTo(to);
      },
      drop: end,
      cancel: () => end(undefined),
    };
  }

  #moveTo(pointer: Point): void {
    if (pointer !== this.pointer) this.tile = { x: pointer.x, y: pointer.y - this.#lift };
    this.pointer = pointer;
    const square = this.#camera.squareAt(this.tile);
    if (square?.row !== this.square?.row || square?.col !== this.square?.col) this.square = square;
  }

  #panAtEdge(): void {
    const { rect: frame } = this.#camera;
    const { x, y } = this.tile;
    const now = performance.now();
    if (!contains(frame, this.tile) || contains(frame, this.tile, -EDGE.pixels)) this.#atEdgeSince = now;
    if (now - this.#atEdgeSince < EDGE.waitMs) return;
    const push = (at: number, low: number, high: number): number =>
      EDGE.speed * (Number(at < low + EDGE.pixels) - Number(at > high - EDGE.pixels));
    this.#camera.panBy(push(x, frame.left, frame.right), push(y, frame.top, frame.bottom));
  }
}
