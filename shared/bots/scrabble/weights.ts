import type { Language } from '../../words/alphabet.ts';
import type { LeaveTable } from './leaves.ts';
import english from './weights/english.json' with { type: 'json' };
import french from './weights/french.json' with { type: 'json' };
import spanish from './weights/spanish.json' with { type: 'json' };

/** All that `scripts/learn-leaves.ts` learns about one language, in points. */
export interface Weights extends LeaveTable {
  /** Laid out as `openings.ts` says. */
  readonly openings: readonly number[];
}

/** A list that people bring is played by the weights of its language. */
export const WEIGHTS: Readonly<Record<Language, Weights>> = { english, french, spanish };
