import { solveHand, type Lettered, type SolverOptions } from '../../../shared/bots/grid-solver.ts';
import type { Square } from '../../../shared/grid/square.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { WordList } from '../../../shared/words/word-list.ts';

/** The work that is too slow for the host's own thread. Each takes a word list and plain data, and gives plain data. */
export const JOBS = {
  'lay-out-hand': layOutHand,
} as const;

export type JobKind = keyof typeof JOBS;
export type JobInput<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[1];
export type JobOutput<Kind extends JobKind> = ReturnType<(typeof JOBS)[Kind]>;

/** What a worker is sent. It answers with the job's output alone. */
export interface Order {
  readonly kind: JobKind;
  readonly input: unknown;
  /** A word list is large, so it is sent only when it is not the one that the worker had last. */
  readonly words: Pick<WordList, 'language' | 'name' | 'graph'> | null;
}

interface Hand extends SolverOptions {
  readonly faces: readonly Face[];
}

function layOutHand(list: WordList, { faces, ...options }: Hand): (Lettered & Square)[] | null {
  return solveHand(list, faces, options) ?? null;
}
