import { LRUCache } from 'lru-cache';
import type { Decks } from '../../../shared/bots/practice/decks.ts';
import type { WordSource } from '../tables/context.ts';
import type { JobRunner } from './job-runner.ts';

const CACHED_LISTS = 4;

/** The cards of the word drills, sorted in a worker once for each list. */
export class DeckCache {
  readonly #runJob: JobRunner;
  readonly #cache = new LRUCache<string, Promise<Decks | undefined>>({ max: CACHED_LISTS });

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  /** Nothing if the worker failed. */
  async of(source: WordSource): Promise<Decks | undefined> {
    const key = JSON.stringify([source.words, source.houseWords]);
    const pending = this.#cache.get(key) ?? this.#runJob('decks', source, null);
    this.#cache.set(key, pending);
    const decks = await pending;
    if (!decks) this.#cache.delete(key);
    return decks;
  }
}
