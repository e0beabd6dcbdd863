import { BOTS } from '../../../shared/bots/bots.ts';
import type { Review } from '../../../shared/bots/scrabble/advice.ts';
import { refuse, succeed } from '../../../shared/core/result.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { Store } from '../store/store.ts';
import type { Outcome } from '../tables/scene.ts';
import { statusOf, type Table } from '../tables/table.ts';
import type { Thinker } from './thinker.ts';

const KEPT = 8;

/** Reviews of finished games, each worked out once however many pages ask. The latest few are kept. */
export class Reviews {
  readonly #store: Store;
  readonly #think: Thinker;
  readonly #kept = new Map<TableId, Promise<Review | undefined>>();

  constructor(store: Store, think: Thinker) {
    this.#store = store;
    this.#think = think;
  }

  /** A review shows every rack, so it waits for the end of the game. */
  async of(table: Table | undefined): Promise<Outcome<Review>> {
    if (!table) return refuse({ code: 'no-such-table' });
    if (!('review' in BOTS[table.kind])) return refuse({ code: 'no-review' });
    if (statusOf(table) !== 'ended') return refuse({ code: 'not-over' });

    const coming = this.#kept.get(table.id) ?? this.#workOut(table);
    this.#kept.delete(table.id);
    this.#kept.set(table.id, coming);
    for (const oldest of [...this.#kept.keys()].slice(0, -KEPT)) this.#kept.delete(oldest);

    const review = await coming;
    if (!review) this.#kept.delete(table.id);
    return review ? succeed(review) : refuse({ code: 'review-failed' });
  }

  #workOut({ id, kind, words, setup }: Table): Promise<Review | undefined> {
    const events = this.#store.table(id)?.events.map(({ event }) => event) ?? [];
    return this.#think('review', words, { game: kind, setup, events });
  }
}
