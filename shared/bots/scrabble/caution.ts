import { cellsAfter, type Candidate, type Evaluation } from './options.ts';
import { openingsValue } from './worth/openings.ts';

/** Some of what a play opens is still there for its own player a turn later. */
const OPPONENTS_SHARE = 0.85;

/** The options again, best first, each valued less what it opens for the next player. */
export function rankByDefence(prospect: Evaluation, options: readonly Candidate[]): Candidate[] {
  const { config: kit, weights, unseen, bagSize } = prospect.position;
  if (bagSize === 0) return [...options];
  return options
    .map((option) => {
      const opened = openingsValue(weights.openings, kit, cellsAfter(prospect, option), unseen);
      return { ...option, value: option.equity - OPPONENTS_SHARE * opened };
    })
    .sort((a, b) => b.value - a.value);
}
