import { LRUCache } from 'lru-cache';
import { refuse, succeed } from '../../../shared/base/result.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { Answers, QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { Store } from '../store/store.ts';
import { areRacksPublic } from '../tables/access.ts';
import type { Outcome } from '../tables/context.ts';
import type { Table } from '../tables/table.ts';
import { BACKGROUND_WORKERS } from '../workers/pool.ts';
import type { JobRunner } from './job-runner.ts';

const CACHED_REVIEWS = 8;
const CACHED_TURNS = 300;
/** A page refines one turn after another, while its player may try a move or open a turn out of order. */
const MAX_TURNS_AN_ASKER = 3;

type Review = Answers['review'];
type Coaching = Answers['review-turn'];

/** Reviews of finished games and opened records, each worked out once however many clients ask. */
export class Reviews {
  readonly #runJob: JobRunner;
  readonly #busyAskers = new Set<object>();
  /** By table and length of its log, since a scorekeeper's game can be corrected after its end. */
  readonly #cache = new LRUCache<string, Promise<Review | undefined>>({ max: CACHED_REVIEWS });
  readonly #refined = new LRUCache<string, Promise<Coaching | undefined>>({ max: CACHED_TURNS });
  readonly #turnsAsked = new WeakMap<object, number>();

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  /** An asker may wait for one review at a time, so that none can fill the worker pool. */
  async of(table: Table | undefined, store: Store, asker: object): Promise<Outcome<Review>> {
    if (this.#busyAskers.has(asker)) return refuse({ code: 'review-failed' });
    this.#busyAskers.add(asker);
    return this.#review(table, store).finally(() => this.#busyAskers.delete(asker));
  }

  /** A longer look at one move of a review, or at another that is tried in its place. */
  async turnOf(
    table: Table | undefined,
    question: QuestionAbout<'review-turn'>,
    store: Store,
    asker: object,
  ): Promise<Outcome<Coaching>> {
    const count = (change: number): void =>
      void this.#turnsAsked.set(asker, (this.#turnsAsked.get(asker) ?? 0) + change);
    if (this.#turnsAsked.get(asker) === MAX_TURNS_AN_ASKER) return refuse({ code: 'review-failed' });
    count(1);
    return this.#refine(table, question, store).finally(() => count(-1));
  }

  clear(): void {
    this.#cache.clear();
    this.#refined.clear();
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

  async #refine(
    table: Table | undefined,
    { move, tried }: QuestionAbout<'review-turn'>,
    store: Store,
  ): Promise<Outcome<Coaching>> {
    if (!table) return refuse({ code: 'no-such-table' });
    const review = await this.#review(table, store);
    if (!review.ok) return review;
    const turn = review.value[move];
    if (!turn) return refuse({ code: 'no-review' });

    const checked = tried && BOTS[table.kind].checkTried?.(table.setup, turn, tried);
    if (checked?.ok === false) return checked;

    const pending = this.#refinedTurn(table, turn, checked?.value);
    // The next turns will be asked for next, so any other spare workers start on them.
    if (!tried)
      for (const next of review.value.slice(move + 1, move + BACKGROUND_WORKERS)) void this.#refinedTurn(table, next);
    const coaching = await pending;
    return coaching ? succeed(coaching) : refuse({ code: 'review-failed' });
  }

  async #refinedTurn(
    table: Table,
    turn: Review[number],
    tried?: QuestionAbout<'review-turn'>['tried'],
  ): Promise<Coaching | undefined> {
    const { id, kind: game, setup, eventCount } = table;
    const key = JSON.stringify([id, eventCount, turn.index, tried]);
    const pending =
      this.#refined.get(key) ?? this.#runJob('review-turn', table, { game, setup, turn, tried, seed: turn.index });
    this.#refined.set(key, pending);

    const coaching = await pending;
    if (!coaching) this.#refined.delete(key);
    return coaching;
  }
}
