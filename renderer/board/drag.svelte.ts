import { tick } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Square } from '../../shared/grid/grid.ts';
import type { Camera } from './camera.svelte.ts';
import { contains, type Point, type Press } from './pointer.ts';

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

const TILE_ANIMATION = { duration: 170, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };

/** More tiles than this just appear, since a swarm explains nothing and costs frames. */
const MOST_ANIMATED = 24;

/** A tile that is being carried sets off from the finger, and not from the place it was taken from. */
function findTile(key: number): HTMLElement | null {
  return (
    document.querySelector(`[data-carried] [data-tile="${key}"]`) ?? document.querySelector(`[data-tile="${key}"]`)
  );
}

/** Call as these tiles are moved, before the page is redrawn. Each then flies from where it was to where it is. */
export function animateTiles(keys: readonly number[]): void {
  if (prefersReducedMotion.current || keys.length > MOST_ANIMATED) return;
  const departures = [...new Set(keys)].map((key) => ({ key, from: findTile(key)?.getBoundingClientRect() }));
  void tick().then(() => {
    const trips = departures.map(({ key, from }) => ({
      from,
      tile: findTile(key),
      to: findTile(key)?.getBoundingClientRect(),
    }));
    for (const { from, tile, to } of trips) if (from && tile && to?.width) animateCopy(tile, from, to);
  });
}

// A copy makes the trip, above the page, because the board clips what it holds.
function animateCopy(tile: HTMLElement, from: DOMRect, to: DOMRect): void {
  const copy = document.body.appendChild(tile.cloneNode(true) as HTMLElement);
  copy.removeAttribute('data-tile');
  copy.setAttribute('aria-hidden', 'true');
  copy.style.cssText = `position: fixed; left: ${to.left}px; top: ${to.top}px; z-index: 9; pointer-events: none;
    font-size: ${to.width}px; transform-origin: 0 0`;

  const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
  tile.animate({ opacity: [0, 0] }, TILE_ANIMATION);
  const flight = copy.animate({ transform: [start, 'none'] }, TILE_ANIMATION);
  flight.onfinish = flight.oncancel = () => copy.remove();
}
