// Decides when a webcam's picture is worth reading: it is still, no arm reaches in, and it has changed.
import { sum } from '../../../../shared/base/lists.ts';
import { gridOf, islandsOf, type Square } from '../../../../shared/grid/grid.ts';

/** The brightness, from 0 to 255, of `SIDE` × `SIDE` points in reading order. A tile covers about 25. */
export type Thumbnail = readonly number[];
export const SIDE = 96;

/** Looks come this far apart, and the other times here are counted in them. */
export const LOOK_MS = 250;
const STILL_LOOKS = 4;
/** What has lain across the edge for so long may be no arm: the camera, the board or the light has moved. */
const SETTLED_LOOKS = 24;

/** A smaller difference in brightness is noise. */
const NOISE = 18;
const POINTS = { changed: 3, moving: 12, arm: 0.04 * SIDE ** 2 };

export class Stillness {
  #latest: Thumbnail | undefined;
  #stillFor = 0;
  #read: Thumbnail | undefined;
  /** The last that was read and showed the whole board. */
  #clear: Thumbnail | undefined;

  look(thumbnail: Thumbnail): 'moving' | 'unchanged' | 'covered' | 'ready' {
    // Against the first of the still pictures, so that a slow drift adds up.
    if (this.#latest && changes(this.#latest, thumbnail).length < POINTS.moving) this.#stillFor++;
    else [this.#latest, this.#stillFor] = [thumbnail, 0];

    if (this.#stillFor < STILL_LOOKS) return 'moving';
    if (this.#read && changes(this.#read, thumbnail).length < POINTS.changed) return 'unchanged';
    const isCovered = this.#clear && this.#stillFor < SETTLED_LOOKS && reachesIn(changes(this.#clear, thumbnail));
    return isCovered ? 'covered' : 'ready';
  }

  wasRead(thumbnail: Thumbnail, showedBoard: boolean): void {
    this.#read = thumbnail;
    if (showedBoard) this.#clear = thumbnail;
  }
}

/** A camera sets its own exposure, so the whole picture growing lighter or darker is no change. */
function changes(before: Thumbnail, after: Thumbnail): Square[] {
  const gain = (sum(before) + 1) / (sum(after) + 1);
  return after.flatMap((point, index) =>
    Math.abs(point * gain - (before[index] ?? 0)) > NOISE ? { row: Math.floor(index / SIDE), col: index % SIDE } : [],
  );
}

function reachesIn(changed: readonly Square[]): boolean {
  const isAtEdge = ({ row, col }: Square): boolean => Math.min(row, col) === 0 || Math.max(row, col) === SIDE - 1;
  return islandsOf(gridOf(changed)).some((island) => island.length > POINTS.arm && island.some(isAtEdge));
}
