import { SvelteMap } from 'svelte/reactivity';
import type { TableView } from '../../shared/protocol/views.ts';
import type { HostClient } from '../link/host-client.svelte.ts';

/** A table's options and its seats', with the changes that are on their way: else a quick second would undo the first. */
export class OptimisticOptions {
  readonly #host: HostClient;
  readonly #table: () => TableView;
  /** By game and seat, so that a change meant for one game is never shown in another's form. */
  readonly #unconfirmed = new SvelteMap<string, unknown>();

  constructor(host: HostClient, table: () => TableView) {
    this.#host = host;
    this.#table = table;
  }

  /** A seat's options, or with no seat the table's. */
  optionsOf(seat?: number): unknown {
    const { options, seats } = this.#table();
    return this.#unconfirmed.get(this.#keyOf(seat)) ?? (seat === undefined ? options : seats[seat]?.options);
  }

  async choose(options: unknown, seat?: number): Promise<void> {
    const [table, key] = [this.#table().id, this.#keyOf(seat)];
    this.#unconfirmed.set(key, options);
    await this.#host.send(
      seat === undefined ? { type: 'set-options', table, options } : { type: 'set-seat-options', table, seat, options },
      // The game was changed meanwhile, as the screen now shows.
      ['bad-command'],
    );
    if (this.#unconfirmed.get(key) === options) this.#unconfirmed.delete(key);
  }

  #keyOf(seat: number | undefined): string {
    return `${this.#table().kind} ${seat ?? 'table'}`;
  }
}
