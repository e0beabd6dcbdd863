import { LRUCache } from 'lru-cache';
import type { DailyPuzzles } from '../../../shared/bots/puzzles/daily.ts';
import type { WordSource } from '../tables/context.ts';
import type { JobRunner } from './job-runner.ts';

const CACHED_DAYS = 64;
const MAX_WAITING = 8;

/** Each day's puzzles, made once in the worker pool. They are made one at a time, to leave workers for the tables. */
export class Puzzles {
  readonly #runJob: JobRunner;
  readonly #made = new LRUCache<string, DailyPuzzles>({ max: CACHED_DAYS });
  readonly #waiting = new Map<string, Promise<DailyPuzzles | undefined>>();

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  /** A command cannot wait for a worker, so it has only these. */
  made(source: WordSource, date: string): DailyPuzzles | undefined {
    return this.#made.get(keyOf(source, date));
  }

  /** Nothing if the worker failed, or too many days are waiting. */
  async make(source: WordSource, date: string): Promise<DailyPuzzles | undefined> {
    const key = keyOf(source, date);
    const known = this.#made.get(key) ?? this.#waiting.get(key);
    if (known || this.#waiting.size >= MAX_WAITING) return known;

    const run = () => this.#runJob('puzzles', source, { date });
    const pending = [...this.#waiting.values()].at(-1)?.then(run) ?? run();
    this.#waiting.set(key, pending);
    const puzzles = await pending;
    this.#waiting.delete(key);
    if (puzzles) this.#made.set(key, puzzles);
    return puzzles;
  }
}

function keyOf({ words }: WordSource, date: string): string {
  return `${words.hash} ${date}`;
}
