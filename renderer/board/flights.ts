import { tick } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';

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
