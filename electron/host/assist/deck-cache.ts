import type { Decks } from '../../../shared/bots/practice/decks.ts';
import type { WordSource } from '../tables/context.ts';
import { JobCache, type JobRunner } from './job-runner.ts';

const CACHED_LISTS = 4;

/** The cards of the word drills, sorted in a worker once for each list. */
export class DeckCache {
  readonly #runJob: JobRunner;
  readonly #cache = new JobCache<Decks>(CACHED_LISTS);

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  /** Nothing if the worker failed. */
  of(source: WordSource): Promise<Decks | undefined> {
    return this.#cache.get([source.words, source.houseWords], () => this.#runJob('decks', source, null));
  }
}
