import type { Commonness } from '../words/lexicon.ts';

/** Weakest first. The ids are saved with games. */
export const LEVEL_IDS = ['beginner', 'easy', 'casual', 'keen', 'strong', 'greedy', 'expert', 'master'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];

/** The rarest words that each level plays. `null`: the table's whole list. */
export const LEVEL_WORDS: Readonly<Record<LevelId, Commonness | null>> = {
  beginner: 10,
  easy: 10,
  casual: 20,
  keen: 35,
  strong: 50,
  greedy: null,
  expert: null,
  master: null,
};

/** The longest that a level which searches may think about one move. */
export const MAX_THINKING_MS = 3000;
