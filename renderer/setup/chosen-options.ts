import { SvelteMap } from 'svelte/reactivity';
import type { Seat } from '../../shared/core/game.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import type { HostClient } from '../link/host-client.svelte.ts';

/** A table's options and its seats'. A change is shown at once, or a quick second change would undo the first. */
export class ChosenOptions {
  readonly #host: HostClient;
  readonly #table: () => TableView;
  readonly #unconfirmed = new SvelteMap<string, unknown>();

  constructor(host: HostClient, table: () => TableView) {
    this.#host = host;
    this.#table = table;
  }

  /** A seat's, or with no seat the table's. */
  of(seat?: Seat): unknown {
    const table = this.#table();
    return this.#unconfirmed.get(this.#keyOf(seat)) ?? (seat === undefined ? table : table.seats[seat])?.options;
  }

  async choose(options: unknown, seat?: Seat): Promise<void> {
    const key = this.#keyOf(seat);
    const table = this.#table().id;
    this.#unconfirmed.set(key, options);
    await this.#host.send(
      seat === undefined ? { type: 'set-options', table, options } : { type: 'set-seat-options', table, seat, options },
      // The game was changed meanwhile, as the screen now shows.
      ['bad-command'],
    );
    if (this.#unconfirmed.get(key) === options) this.#unconfirmed.delete(key);
  }

  /** Changes some of the table's. */
  amend(changes: object): Promise<void> {
    return this.choose(Object.assign({}, this.of(), changes));
  }

  /** With the game in the key, a change meant for one game is never shown among another's options. */
  #keyOf(seat?: Seat): string {
    return `${this.#table().kind} ${seat ?? 'table'}`;
  }
}
