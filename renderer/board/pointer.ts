import { on as listen } from 'svelte/events';
import { focusBoard } from '../ui/accessibility.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What to do as a press turns out to be a tap, a long hold or a drag. */
export interface Press {
  tap?(): void;
  /** A drag may still follow a hold. A tap does not. */
  hold?(): void;
  start?(from: Point, byTouch: boolean): void;
  /** Called once a frame for as long as the drag lasts, whether or not the pointer has moved. */
  move?(to: Point): void;
  drop?(at: Point): void;
  cancel?(): void;
}

export interface Tracking {
  readonly isDragging: boolean;
  cancel(): void;
}

const DRAG_THRESHOLD = { mouse: 4, touch: 8 };
const HOLD_MS = 420;

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function contains({ left, top, right, bottom }: DOMRect, { x, y }: Point, margin = 0): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** Follows one pointer from its press to its release. It serves mouse, pen and touch alike. */
export function track(down: PointerEvent, press: Press): Tracking {
  const from = pointOf(down);
  const byTouch = down.pointerType === 'touch';
  const listening = new AbortController();
  let at = from;
  let stage: 'pressed' | 'held' | 'dragging' | 'over' = 'pressed';
  let frame = 0;

  const holding = setTimeout(() => {
    if (stage !== 'pressed' || !press.hold) return;
    stage = 'held';
    press.hold();
  }, HOLD_MS);

  function follow(): void {
    frame = requestAnimationFrame(follow);
    press.move?.(at);
  }

  function finish(then: (was: typeof stage) => void): void {
    const was = stage;
    stage = 'over';
    listening.abort();
    clearTimeout(holding);
    cancelAnimationFrame(frame);
    then(was);
  }

  function on(type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void {
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });
  }

  const cancel = (): void => finish((was) => was === 'dragging' && press.cancel?.());
  on('pointercancel', cancel);
  on('pointermove', (event) => {
    at = pointOf(event);
    if (stage === 'dragging' || distance(from, at) < DRAG_THRESHOLD[byTouch ? 'touch' : 'mouse']) return;
    stage = 'dragging';
    // Captured by the page and not the tile, which an update from the host may redraw or remove.
    document.documentElement.setPointerCapture(down.pointerId);
    press.start?.(from, byTouch);
    follow();
  });
  on('pointerup', (event) =>
    finish((was) => {
      if (was === 'dragging') press.drop?.(pointOf(event));
      else if (was === 'pressed') press.tap?.();
    }),
  );

  return {
    get isDragging() {
      return stage === 'dragging';
    },
    cancel,
  };
}

/**
 * For an element that tiles are dragged from. `touch-action: none` stops the page from moving, but the browser still
 * interprets a touch unless its default is prevented. Chrome takes a quick release for a fling, and swallows the next tap to
 * stop it. And a tap is followed by a click, which would land on whatever dialog the tap had opened.
 */
export function claimTouches(element: HTMLElement): () => void {
  // Tiles are tapped one after another, as each slides into the last one's place.
  element.toggleAttribute('data-quick', true);
  const claim = (event: TouchEvent): unknown => event.cancelable && event.preventDefault();
  const stops = (['touchmove', 'touchend'] as const).map((type) => listen(element, type, claim, { passive: false }));
  // With no click the focus would stay on the last button, and a keyboard's Space would press that again.
  stops.push(listen(element, 'touchend', () => document.activeElement instanceof HTMLButtonElement && focusBoard()));
  return () => stops.forEach((stop) => stop());
}

/** A click with no pointer behind it, from a key or a screen reader. It counts as a tap. */
export function isPointerless({ detail, pointerType }: PointerEvent): boolean {
  return detail === 0 && !pointerType;
}

/** Makes a button in a rack or a hand respond to presses. */
export function pressable(press: () => Press): (element: HTMLElement) => () => void {
  return (element) => {
    const stops = [
      listen(element, 'pointerdown', (event) => event.button === 0 && track(event, press())),
      listen(element, 'click', (event) => isPointerless(event) && press().tap?.()),
      // After a tile is picked up with the mouse, keys should go to the board, and not to this or any button.
      listen(element, 'mousedown', (event) => {
        event.preventDefault();
        focusBoard();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
