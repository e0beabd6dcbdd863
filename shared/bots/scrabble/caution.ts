import { cellsAfter, type Option, type Prospect } from './options.ts';
import { weighOpenings } from './worth/openings.ts';

/** Some of what a play opens is still there for its own player a turn later. */
const OPPONENTS_SHARE = 0.85;

/** The options again, best first, each valued less what it opens for the next player. */
export function withCaution(prospect: Prospect, options: readonly Option[]): Option[] {
  const { kit, weights, unseen, bagSize } = prospect.position;
  if (bagSize === 0) return [...options];
  return options
    .map((option) => {
      const opened = weighOpenings(weights.openings, kit, cellsAfter(prospect, option), unseen);
      return { ...option, value: option.value - OPPONENTS_SHARE * opened };
    })
    .sort((a, b) => b.value - a.value);
}
