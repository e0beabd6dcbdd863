import { refuse, succeed } from '../../../shared/base/result.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { Answers, QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { Store } from '../store/store.ts';
import { areRacksPublic } from '../tables/access.ts';
import type { Outcome } from '../tables/context.ts';
import type { Table } from '../tables/table.ts';
import { BACKGROUND_WORKERS } from '../workers/pool.ts';
import { JobCache, type JobRunner } from './job-runner.ts';

const CACHED_REVIEWS = 8;
const CACHED_TURNS = 300;

type Review = Answers['review'];
type Coaching = Answers['review-turn'];

/** Reviews of finished games and opened records, each worked out once however many clients ask. */
export class Reviews {
  readonly #runJob: JobRunner;
  readonly #cache = new JobCache<Review>(CACHED_REVIEWS);
  readonly #refined = new JobCache<Coaching>(CACHED_TURNS);
  readonly #withinReviewLimit = limitEachAsker(1);
  /** A page refines one turn after another, while its player may try a move or open a turn out of order. */
  readonly #withinTurnLimit = limitEachAsker(3);

  constructor(runJob: JobRunner) {
    this.#runJob = runJob;
  }

  of(table: Table, store: Store, asker: object): Promise<Outcome<Review>> {
    return this.#withinReviewLimit(asker, () => this.#review(table, store));
  }

  /** A longer look at one move of a review, or at another that is tried in its place. */
  turnOf(
    table: Table,
    question: QuestionAbout<'review-turn'>,
    store: Store,
    asker: object,
  ): Promise<Outcome<Coaching>> {
    return this.#withinTurnLimit(asker, () => this.#refine(table, question, store));
  }

  clear(): void {
    this.#cache.clear();
    this.#refined.clear();
  }

  /** A review shows every rack, so it waits until they are public. */
  async #review(table: Table, store: Store): Promise<Outcome<Review>> {
    const { id, kind: game, setup } = table;
    if (!('review' in BOTS[game])) return refuse({ code: 'no-review' });
    if (!areRacksPublic(table)) return refuse({ code: 'not-over' });

    const review = await this.#cache.get(keyOf(table), () => {
      const events = store.table(id)?.events.map(({ event }) => event) ?? [];
      return this.#runJob('review', table, { game, setup, events });
    });
    return review ? succeed(review) : refuse({ code: 'review-failed' });
  }

  async #refine(table: Table, { move, tried }: QuestionAbout<'review-turn'>, store: Store): Promise<Outcome<Coaching>> {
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

  #refinedTurn(
    table: Table,
    turn: Review[number],
    tried?: QuestionAbout<'review-turn'>['tried'],
  ): Promise<Coaching | undefined> {
    const { kind: game, setup } = table;
    return this.#refined.get([...keyOf(table), turn.index, tried], () =>
      this.#runJob('review-turn', table, { game, setup, turn, tried, seed: turn.index }),
    );
  }
}

/** A scorekeeper's game can be corrected after its end, and an unfinished record can have a word voted in. */
function keyOf({ id, eventCount, votedWords }: Table): readonly number[] {
  return [id, eventCount, votedWords.length];
}

/** Each asker may wait for only so many answers at a time, so that none can fill the worker pool. */
function limitEachAsker(most: number) {
  const waiting = new WeakMap<object, number>();
  const count = (asker: object, change: number): void => void waiting.set(asker, (waiting.get(asker) ?? 0) + change);
  return async <Value>(asker: object, work: () => Promise<Outcome<Value>>): Promise<Outcome<Value>> => {
    if (waiting.get(asker) === most) return refuse({ code: 'review-failed' });
    count(asker, 1);
    return work().finally(() => count(asker, -1));
  };
}
