import { LRUCache } from 'lru-cache';
import { refuse, succeed } from '../../../shared/base/result.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { Review } from '../../../shared/scrabble/advice.ts';
import type { Connection } from '../sessions/session.ts';
import type { HouseState } from '../state/house-state.ts';
import type { Store } from '../store/store.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { statusOf, type Table } from '../tables/table.ts';
import type { JobRunner } from './job-runner.ts';

const KEPT = 8;

interface ReviewDeps extends Pick<CommandContext, 'onError'> {
  readonly store: Store;
}

/** Reviews of finished games, each worked out once however many pages ask. The latest few are kept. */
export class Reviews {
  readonly #ledger: HouseState;
  readonly #think: JobRunner;
  readonly #world: ReviewDeps;
  readonly #wanted = new Map<Connection, TableId>();
  /** By table and length of its log, since a scorekeeper's game can be corrected after its end. */
  readonly #kept = new LRUCache<string, Promise<Review | undefined>>({ max: KEPT });

  constructor(ledger: HouseState, think: JobRunner, world: ReviewDeps) {
    this.#ledger = ledger;
    this.#think = think;
    this.#world = world;
  }

  /** A page has one review in hand at a time. The last that it asks for meanwhile comes next. */
  async send(line: Connection, table: TableId): Promise<void> {
    const isBusy = this.#wanted.has(line);
    this.#wanted.set(line, table);
    if (isBusy) return;
    const answer = await this.#of(this.#ledger.table(table)).catch((error: unknown) => {
      this.#world.onError(error);
      return refuse({ code: 'review-failed' });
    });
    const next = this.#wanted.get(line) ?? table;
    this.#wanted.delete(line);
    line.send({ type: 'review', table, answer });
    if (next !== table) await this.send(line, next);
  }

  forget(): void {
    this.#kept.clear();
  }

  /** A review shows every rack, so it waits for the end of the game. */
  async #of(table: Table | undefined): Promise<Outcome<Review>> {
    if (!table) return refuse({ code: 'no-such-table' });
    if (!('review' in BOTS[table.kind])) return refuse({ code: 'no-review' });
    if (statusOf(table) !== 'ended') return refuse({ code: 'not-over' });

    const key = `${table.id} ${table.eventCount}`;
    const coming = this.#kept.get(key) ?? this.#workOut(table);
    this.#kept.set(key, coming);

    const review = await coming;
    if (!review) this.#kept.delete(key);
    return review ? succeed(review) : refuse({ code: 'review-failed' });
  }

  #workOut(table: Table): Promise<Review | undefined> {
    const { id, kind, setup } = table;
    const events = this.#world.store.table(id)?.events.map(({ event }) => event) ?? [];
    return this.#think('review', table, { game: kind, setup, events });
  }
}
