import { LRUCache } from 'lru-cache';
import { refuse, succeed } from '../../../shared/base/result.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { Answers } from '../../../shared/protocol/questions.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import type { Store } from '../store/store.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { statusOf, type Table } from '../tables/table.ts';
import type { JobRunner } from './job-runner.ts';

const CACHED_REVIEWS = 8;

type Review = Answers['review'];

interface ReviewDeps extends Pick<CommandContext, 'onError'> {
  readonly store: Store;
}

/** Reviews of finished games, each worked out once however many clients ask. */
export class Reviews {
  readonly #state: HouseState;
  readonly #runJob: JobRunner;
  readonly #deps: ReviewDeps;
  readonly #busyAskers = new Set<object>();
  /** By table and length of its log, since a scorekeeper's game can be corrected after its end. */
  readonly #cache = new LRUCache<string, Promise<Review | undefined>>({ max: CACHED_REVIEWS });

  constructor(state: HouseState, runJob: JobRunner, deps: ReviewDeps) {
    this.#state = state;
    this.#runJob = runJob;
    this.#deps = deps;
  }

  /** An asker may wait for one review at a time, so that none can fill the worker pool. It never rejects. */
  async of(table: TableId, asker: object): Promise<Outcome<Review>> {
    if (this.#busyAskers.has(asker)) return refuse({ code: 'review-failed' });
    this.#busyAskers.add(asker);
    try {
      return await this.#review(this.#state.table(table));
    } catch (error) {
      this.#deps.onError(error);
      return refuse({ code: 'review-failed' });
    } finally {
      this.#busyAskers.delete(asker);
    }
  }

  clear(): void {
    this.#cache.clear();
  }

  /** A review shows every rack, so it waits for the end of the game. */
  async #review(table: Table | undefined): Promise<Outcome<Review>> {
    if (!table) return refuse({ code: 'no-such-table' });
    if (!('review' in BOTS[table.kind])) return refuse({ code: 'no-review' });
    if (statusOf(table) !== 'ended') return refuse({ code: 'not-over' });

    const key = `${table.id} ${table.eventCount}`;
    const pending = this.#cache.get(key) ?? this.#compute(table);
    this.#cache.set(key, pending);

    const review = await pending;
    if (!review) this.#cache.delete(key);
    return review ? succeed(review) : refuse({ code: 'review-failed' });
  }

  #compute(table: Table): Promise<Review | undefined> {
    const { id, kind, setup } = table;
    const events = this.#deps.store.table(id)?.events.map(({ event }) => event) ?? [];
    return this.#runJob('review', table, { game: kind, setup, events });
  }
}
