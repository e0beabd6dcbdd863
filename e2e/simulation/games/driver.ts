import type { GameTypes, Seat, Viewer } from '../../../shared/core/game.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { Rng } from '../../harness/rng.ts';

/** A game's command, which its seat either sends or puts to the vote. */
export interface Action<Command = unknown> {
  readonly command: Command;
  readonly proposed?: boolean;
}

/** What the simulation knows of one kind of game: how people play it, and what must be true of it. */
export interface GameDriver<T extends GameTypes = GameTypes> {
  /** They need not be able to start. */
  choose(rng: Rng): { readonly options: T['options']; readonly seats: readonly T['seatOptions'][] };
  /** Anything that a player might try, allowed or not. */
  play(view: T['view'], seat: Seat, rng: Rng): Action<T['command']> | undefined;
  /** What brings the end nearer, if there is anything for this seat to do. */
  finishingMove(view: T['view'], seat: Seat): Action<T['command']> | undefined;
  /** The words that this seat might ask the table to allow. */
  doubtfulWords?(view: T['view']): readonly string[];
  /** What is wrong with the tiles, if anything. */
  tileError(state: T['state']): string | undefined;
  /** The state, with all that the viewer may not know masked. */
  redact(state: T['state'], viewer: Viewer): T['state'];
}

/** The faces of which there are too many or too few, if any. */
export function miscounted(found: readonly (readonly Face[])[], set: readonly Face[]): string | undefined {
  const surplus = new Map<Face, number>();
  for (const face of set) surplus.set(face, (surplus.get(face) ?? 0) - 1);
  for (const faces of found) for (const face of faces) surplus.set(face, (surplus.get(face) ?? 0) + 1);
  const wrong = [...surplus].filter(([, count]) => count !== 0);
  return wrong.length > 0 ? `Against the set: ${JSON.stringify(wrong)}` : undefined;
}

export function repeats(keys: readonly unknown[]): boolean {
  return new Set(keys).size < keys.length;
}
