import { LRUCache } from 'lru-cache';
import { refuse, succeed } from '../../../shared/base/result.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { Answers } from '../../../shared/protocol/questions.ts';
import type { Store } from '../store/store.ts';
import { areRacksPublic } from '../tables/access.ts';
import type { Outcome } from '../tables/context.ts';
import type { Table } from '../tables/table.ts';
import type { JobRunner } from './job-runner.ts';

const CACHED_REVIEWS = 8;

type Review = Answers['review'];

/** Reviews of finished games and opened records, each worked out once however many clients ask. */
export class Reviews {
  readonly #runJob: JobRunner;
  readonly #busyAskers = new Set<object>();
  /** By table and length of its log, since a scorekeeper's game can be corrected after its end. */
  readonly #cache = new LRUCache<string, Promise<Review | undefined>>({ max: CACHED_REVIEWS });

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  /** An asker may wait for one review at a time, so that none can fill the worker pool. */
  async of(table: Table | undefined, store: Store, asker: object): Promise<Outcome<Review>> {
    if (this.#busyAskers.has(asker)) return refuse({ code: 'review-failed' });
    this.#busyAskers.add(asker);
    return this.#review(table, store).finally(() => this.#busyAskers.delete(asker));
  }

  clear(): void {
    this.#cache.clear();
  }

  /** A review shows every rack, so it waits until they are public. */
  async #review(table: Table | undefined, store: Store): Promise<Outcome<Review>> {
    if (!table) return refuse({ code: 'no-such-table' });
    const { id, kind: game, setup, eventCount } = table;
    if (!('review' in BOTS[game])) return refuse({ code: 'no-review' });
    if (!areRacksPublic(table)) return refuse({ code: 'not-over' });

    const key = `${id} ${eventCount}`;
    const readEvents = () => store.table(id)?.events.map(({ event }) => event) ?? [];
    const pending = this.#cache.get(key) ?? this.#runJob('review', table, { game, setup, events: readEvents() });
    this.#cache.set(key, pending);

    const review = await pending;
    if (!review) this.#cache.delete(key);
    return review ? succeed(review) : refuse({ code: 'review-failed' });
  }
}
