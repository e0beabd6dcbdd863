import { LRUCache } from 'lru-cache';
import type { CommandContext, WordSource } from '../tables/context.ts';
import type { JobInput, JobKind, JobOutput } from '../workers/jobs.ts';
import type { WorkerPool } from '../workers/pool.ts';

/** Each allows for a wait behind the searches of a few other tables. */
const DEADLINES_MS = {
  plan: 15_000,
  hint: 15_000,
  review: 30_000,
  'review-turn': 60_000,
  puzzles: 30_000,
  decks: 30_000,
  'import-record': 30_000,
} as const satisfies Partial<Record<JobKind, number>>;

/** Runs a job in the worker pool with a table's words. Gives nothing if the worker crashed or was late. It never rejects. */
export type JobRunner = <Kind extends keyof typeof DEADLINES_MS>(
  kind: Kind,
  source: WordSource,
  input: JobInput<Kind>,
) => Promise<JobOutput<Kind> | undefined>;

export function createJobRunner(
  workers: Pick<WorkerPool, 'run'>,
  context: Pick<CommandContext, 'library' | 'onError'>,
): JobRunner {
  return async (kind, source, input) => {
    try {
      const answer = await workers.run(kind, context.library.wordList(source), input, DEADLINES_MS[kind]);
      if (answer.ok) return answer.value;
      if (answer.refusal.code === 'crashed') context.onError(new Error(`A worker crashed. ${answer.refusal.why}`));
    } catch (error) {
      context.onError(error);
    }
    return undefined;
  };
}

/** The latest answers to jobs, each worked out once however many ask meanwhile. A job that failed is run again. */
export class JobCache<Answer> {
  readonly #answers: LRUCache<string, Promise<Answer | undefined>>;

  constructor(max: number) {
    this.#answers = new LRUCache({ max });
  }

  async get(keyParts: readonly unknown[], run: () => Promise<Answer | undefined>): Promise<Answer | undefined> {
    const key = JSON.stringify(keyParts);
    const pending = this.#answers.get(key) ?? run();
    this.#answers.set(key, pending);
    const answer = await pending;
    if (answer === undefined) this.#answers.delete(key);
    return answer;
  }

  clear(): void {
    this.#answers.clear();
  }
}
