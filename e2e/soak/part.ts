import type { Figure } from '../harness/figures.ts';

export interface Run {
  /** All of a part's randomness comes from this. */
  readonly seed: number;
  /** In place of the part's own number of games, kills, inputs or minutes. */
  readonly count: number | undefined;
  /** A line of progress, on standard error. */
  readonly log: (note: string) => void;
}

/** One long test. It fails by throwing, or by giving a figure that misses its mark. */
export type Part = (run: Run) => Promise<Figure[]>;

/** The part cannot run on this machine, and says what it lacks. */
export class CannotRun extends Error {}

/** A failure that a shorter run shows again, such as one game out of thousands. */
export class Failure extends Error {
  readonly again: Pick<Run, 'seed' | 'count'>;

  constructor(again: Pick<Run, 'seed' | 'count'>, cause: unknown) {
    super(`Failed with seed ${again.seed}`, { cause });
    this.again = again;
  }
}
