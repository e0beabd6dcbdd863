import { tick } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Square } from '../../shared/grid/grid.ts';
import type { Camera } from './camera.svelte.ts';
import { contains, type Point, type Press } from './pointer.ts';

/** How many pixels above a finger its tile is drawn, so that the finger does not hide it. */
const LIFT = 44;

/** Resting this near the edge of the viewport, for this long, pans it. Passing through does not. */
const EDGE = { pixels: 26, waitMs: 350, speed: 7 };

export interface Drop {
  /** The square under the tile, if it is over the table. */
  readonly square: Square | undefined;
  readonly tile: Point;
  readonly pointer: Point;
}

/** What is being dragged, and where it is. `Payload` is whatever the game needs to know about it. */
export class Drag<Payload> {
  payload = $state.raw<Payload | null>(null);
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
   * The dragging part of a press. `onStart` supplies the payload, and `onEnd` gets where it was dropped, or
   * undefined if the touch was cancelled. Only one drag runs at a time.
   */
  press(onStart: () => Payload, onEnd: (payload: Payload, drop: Drop | undefined) => void): Press {
    let ownPayload: Payload | null = null;
    const end = (at: Point | undefined): void => {
      if (ownPayload === null) return;
      if (at) this.#moveTo(at);
      const drop = at && { square: this.square, tile: this.tile, pointer: at };
      this.payload = null;
      this.square = undefined;
      onEnd(ownPayload, drop);
    };
    return {
      start: (from, byTouch) => {
        if (this.payload !== null) return;
        this.#lift = byTouch ? LIFT : 0;
        this.#atEdgeSince = performance.now();
        this.#moveTo(from);
        this.payload = ownPayload = onStart();
      },
      move: (to) => {
        if (ownPayload === null) return;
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
    const { rect } = this.#camera;
    const { x, y } = this.tile;
    const now = performance.now();
    if (!contains(rect, this.tile) || contains(rect, this.tile, -EDGE.pixels)) this.#atEdgeSince = now;
    if (now - this.#atEdgeSince < EDGE.waitMs) return;
    const push = (at: number, low: number, high: number): number =>
      EDGE.speed * (Number(at < low + EDGE.pixels) - Number(at > high - EDGE.pixels));
    this.#camera.panBy(push(x, rect.left, rect.right), push(y, rect.top, rect.bottom));
  }
}

const TILE_ANIMATION = { duration: 170, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };

/** More tiles than this just appear, since so many cannot be followed by eye and cost frames. */
const MAX_ANIMATED = 24;

/** A dragged tile starts from the pointer, and not from the place it was taken from. */
function findTile(key: number): HTMLElement | null {
  return (
    document.querySelector(`[data-carried] [data-tile="${key}"]`) ?? document.querySelector(`[data-tile="${key}"]`)
  );
}

/** Call as these tiles are moved, before the page is redrawn. Each is then animated from where it was to where it is. */
export function animateTiles(keys: readonly number[]): void {
  if (prefersReducedMotion.current || keys.length > MAX_ANIMATED) return;
  const starts = [...new Set(keys)].map((key) => ({ key, from: findTile(key)?.getBoundingClientRect() }));
  void tick().then(() => {
    const moves = starts.map(({ key, from }) => ({
      from,
      tile: findTile(key),
      to: findTile(key)?.getBoundingClientRect(),
    }));
    for (const { from, tile, to } of moves) if (from && tile && to?.width) animateCopy(tile, from, to);
  });
}

// A copy is animated above the page, because the viewport clips its contents.
function animateCopy(tile: HTMLElement, from: DOMRect, to: DOMRect): void {
  const copy = document.body.appendChild(tile.cloneNode(true) as HTMLElement);
  copy.removeAttribute('data-tile');
  copy.setAttribute('aria-hidden', 'true');
  copy.style.cssText = `position: fixed; left: ${to.left}px; top: ${to.top}px; z-index: 9; pointer-events: none;
    font-size: ${to.width}px; transform-origin: 0 0`;

  const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
  tile.animate({ opacity: [0, 0] }, TILE_ANIMATION);
  const animation = copy.animate({ transform: [start, 'none'] }, TILE_ANIMATION);
  animation.onfinish = animation.oncancel = () => copy.remove();
}
