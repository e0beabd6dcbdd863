import type { Commonness } from '../words/lexicon.ts';

/** Weakest first. The ids are saved with games. */
export const LEVEL_IDS = ['beginner', 'easy', 'casual', 'keen', 'strong', 'greedy', 'expert', 'master'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];

interface Level {
  readonly title: string;
  readonly description: string;
  /** The rarest words that it plays. `null`: the table's whole list. */
  readonly commonness: Commonness | null;
}

export const LEVELS: Readonly<Record<LevelId, Level>> = {
  beginner: { title: 'Beginner', description: 'Little words that a young child knows.', commonness: 10 },
  easy: { title: 'Easy', description: 'Short everyday words, with no eye for premiums.', commonness: 10 },
  casual: { title: 'Casual', description: 'Everyday words, like a relaxed family player.', commonness: 20 },
  keen: { title: 'Keen', description: 'A good vocabulary, and an eye for premiums.', commonness: 35 },
  strong: { title: 'Strong', description: 'A wide vocabulary, and misses little.', commonness: 50 },
  greedy: { title: 'Greedy', description: 'Knows every word, and always takes the top score.', commonness: null },
  expert: { title: 'Expert', description: 'Knows every word, and weighs the tiles it keeps.', commonness: null },
  master: { title: 'Master', description: 'Looks ahead, and works out the endgame.', commonness: null },
};

/** The longest that a level which searches may think about one move. */
export const MAX_THINKING_MS = 3000;
