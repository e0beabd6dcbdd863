import { range } from '../../../shared/base/lists.ts';
import { boundsOf, sameSquare, step, type Square } from '../../../shared/grid/grid.ts';
import type { ShownHint } from '../../../shared/scrabble/advice.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { Camera } from '../../board/camera.svelte.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import { preferences } from '../../ui/preferences.svelte.ts';

/** In pixels. A board with squares smaller than `small` zooms in, to no more than `large`. */
const SQUARE = { small: 32, large: 42 };
/** So that a word of seven letters can be seen with both its ends. */
const FEWEST_ACROSS = 9;
/** In squares: the next one to be filled is well clear of the edge. */
const MARGIN = 1.5;

interface Play {
  /** The tiles being tried, in the order in which they were laid. */
  readonly tried: () => readonly Square[];
  readonly cursor: () => Square | null;
  /** All that has to be seen: the words being made, and the hint. */
  readonly wanted: () => readonly Square[];
}

/** Zooms a small board in on where a word is begun, keeps the word in sight, and zooms out when its tiles are gone. */
export function followPlay(camera: Camera, { tried, cursor, wanted }: Play): void {
  let hasZoomedIn = false;
  // Large letters are for those who need them even to find their square.
  const start = (): Square | undefined =>
    tried()[0] ?? (preferences.largeLetters ? (cursor() ?? undefined) : undefined);

  onChange(
    () => start() !== undefined,
    () => {
      const square = start();
      if (!square && hasZoomedIn) camera.zoomOut();
      hasZoomedIn =
        square !== undefined && !camera.isZoomed && (preferences.largeLetters || camera.view.size < SQUARE.small);
      const size = preferences.largeLetters ? SQUARE.large : Math.min(SQUARE.large, camera.width / FEWEST_ACROSS);
      if (square && hasZoomedIn) camera.zoomInOn(square, size);
    },
  );

  // Compared as text, so that a view in which they have not moved does not undo the player's own panning.
  onChange(
    () => JSON.stringify([boundsOf(wanted()), camera.width]),
    () => {
      const bounds = boundsOf(wanted());
      if (bounds && camera.isZoomed) camera.show(bounds, MARGIN);
    },
  );
  onChange(cursor, (square) => square && camera.reveal(square));
}

/** The squares that a hint points out. */
export function hintSquares(advice: ShownHint): (Square & { readonly face?: Face })[] {
  if (advice.kind === 'where') return [advice.square];
  if (advice.kind === 'play') return [...advice.tiles];
  if (advice.kind !== 'start') return [];
  const { at, length, tile } = advice;
  return range(length)
    .map((index) => step(at, at.direction, index))
    .map((square) => (sameSquare(square, tile) ? tile : square));
}
