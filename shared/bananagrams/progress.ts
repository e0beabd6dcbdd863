import type { State } from './state.ts';

/** What a move changes, when nothing follows from it. */
const MOVED: readonly (keyof State)[] = ['areas', 'hintsAsked'];

/** In a race, all that the others see of a move is a count of tiles. In Cooperative the grid is theirs too. */
export function isOnlyProgress(before: State, after: State): boolean {
  const keys = Object.keys(after) as (keyof State)[];
  return (
    after.setup.rules.way !== 'cooperative' && keys.every((key) => before[key] === after[key] || MOVED.includes(key))
  );
}
