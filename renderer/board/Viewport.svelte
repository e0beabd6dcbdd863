<script lang="ts" module>
  import type { Square } from '../../shared/grid/grid.ts';
  import type { Press } from './pointer.ts';

  /** What a press on a square means to the game. If it has no `start`, dragging from there pans. */
  export type PressOn = (square: Square, event: PointerEvent) => Press;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LAYOUT_SQUARE, type Camera } from './camera.svelte.ts';
  import { claimTouches, distance, isPointerless, pointOf, track, type Point, type Tracking } from './pointer.ts';

  /**
   * The visible part of the table, with pan, pinch and wheel zoom. Every other press goes to the game. Inside it, one
   * square is `1em`, counted from the corner of square 0, 0.
   */
  const { camera, pressOn, children }: { camera: Camera; pressOn: PressOn; children: Snippet } = $props();
  const fingers = new Map<number, Point>();
  let first: Tracking | undefined;
  let isDraggingTile = (): boolean => false;

  function panning(): Press {
    let last: Point = { x: 0, y: 0 };
    const move = (to: Point): void => {
      if (to.x !== last.x || to.y !== last.y) camera.panBy(to.x - last.x, to.y - last.y);
      last = to;
    };
    return { start: (from) => (last = from), move, drop: move };
  }

  function down(event: PointerEvent): void {
    if (event.button === 2 || fingers.size === 2 || isDraggingTile()) return;
    fingers.set(event.pointerId, pointOf(event));
    // A second finger starts a pinch, even if the first came down on a tile.
    if (fingers.size === 2) return first?.cancel();

    const square = camera.squareAt(pointOf(event));
    const press = square && event.button === 0 ? pressOn(square, event) : {};
    const tracking = track(event, press.start ? press : { ...press, ...panning() });
    const origin = pointOf(event);
    first = tracking;
    isDraggingTile = () =>
      press.start !== undefined && tracking.isDragging && distance(origin, fingers.get(event.pointerId) ?? origin) > 24;
  }

  function move(event: PointerEvent): void {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const after = pointOf(event);
    fingers.set(event.pointerId, after);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const between = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
    camera.zoomAt(between, Math.max(distance(after, other), 1) / Math.max(distance(before, other), 1));
    camera.panBy((after.x - before.x) / 2, (after.y - before.y) / 2);
  }

  function click(event: PointerEvent): void {
    if (!isPointerless(event) || !(event.target instanceof Element)) return;
    const { x, y, width, height } = event.target.getBoundingClientRect();
    const { row, col } = camera.toSquares({ x: x + width / 2, y: y + height / 2 });
    pressOn({ row: Math.floor(row), col: Math.floor(col) }, event).tap?.();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    camera.zoomAt(pointOf(event), Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0018)));
  }

  function listen(element: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', down, { signal });
    element.addEventListener('click', click, { signal });
    element.addEventListener('wheel', wheel, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', ({ pointerId }) => fingers.delete(pointerId), { signal });
    addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId), { signal });
    return () => {
      listening.abort();
      first?.cancel();
    };
  }
</script>

<div class="overlay viewport" {@attach camera.attach} {@attach claimTouches} {@attach listen}>
  <div
    class={['content', { animating: camera.animating }]}
    style:font-size="{LAYOUT_SQUARE}px"
    style:transform="translate({camera.origin.x}px, {camera.origin.y}px) scale({camera.view.size / LAYOUT_SQUARE})"
  >
    {@render children()}
  </div>
</div>

<style>
  .viewport {
    /* Unlike `hidden`, `clip` cannot be scrolled by a change of focus. */
    overflow: clip;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .content {
    position: absolute;
    transform-origin: 0 0;
  }
  .animating {
    transition: transform 0.25s var(--settle);
  }
</style>
