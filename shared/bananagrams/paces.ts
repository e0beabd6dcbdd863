import type { Commonness } from '../words/lexicon.ts';

/** Slowest first. The ids are saved with games. */
export const PACE_IDS = ['gentle', 'steady', 'brisk', 'quick', 'lightning'] as const;
export type PaceId = (typeof PACE_IDS)[number];

export interface Pace {
  /** The mean time that it spends on each tile that it lays or moves. */
  readonly tileMs: number;
  /** The SCOWL level of the words that it looks for first. */
  readonly commonness: Commonness;
  /** The level that it stretches to when it is stuck and cannot dump. `null`: the table's whole list. */
  readonly fallbackCommonness: Commonness | null;
}

export const PACES: Readonly<Record<PaceId, Pace>> = {
  gentle: { tileMs: 15_000, commonness: 10, fallbackCommonness: 35 },
  steady: { tileMs: 8_000, commonness: 20, fallbackCommonness: 35 },
  brisk: { tileMs: 4_500, commonness: 35, fallbackCommonness: 50 },
  quick: { tileMs: 2_500, commonness: 35, fallbackCommonness: null },
  lightning: { tileMs: 1_000, commonness: 50, fallbackCommonness: null },
};
