import type { Seat, Viewer } from '../../../shared/core/game.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { TableClient } from '../../table/client.svelte.ts';

/** Whose rack this device shows. On a shared one the curtain falls when a turn ends, unless the next is that seat's. */
export class VisibleSeat {
  readonly #client: TableClient<Scrabble>;
  #revealed = $state<{ seat: Seat; during: string } | null>(null);

  /** This device's seats that are still in. */
  readonly playing: readonly Seat[] = $derived.by(() =>
    this.#client.seats.filter((seat) => !this.#client.game.resigned.includes(seat)),
  );

  /** Null behind the curtain, for a watcher, and once the game is over. */
  readonly seat: Viewer = $derived.by(() => {
    const { table, game } = this.#client;
    if (game.result || table.viewer === null || !this.playing.includes(table.viewer)) return null;
    return !this.isShared || (this.#staysRevealed() && this.#revealed?.seat === table.viewer) ? table.viewer : null;
  });

  constructor(client: TableClient<Scrabble>) {
    this.#client = client;
    $effect.pre(() => {
      const [only] = this.isShared ? [] : client.seats;
      if (only !== undefined && only !== client.table.viewer) client.viewAs(only);
      else if (this.isShared && this.#revealed && !this.#staysRevealed()) this.show(null);
    });
  }

  get isShared(): boolean {
    return this.#client.seats.length > 1;
  }

  get isToAct(): boolean {
    const { game, table } = this.#client;
    return this.seat !== null && game.toAct.includes(this.seat) && !table.pause;
  }

  readonly show = (seat: Viewer): void => {
    this.#revealed = seat === null ? null : { seat, during: this.#stage };
    this.#client.viewAs(seat);
  };

  #staysRevealed(): boolean {
    const revealed = this.#revealed;
    return revealed !== null && (revealed.during === this.#stage || this.#client.game.toAct.includes(revealed.seat));
  }

  /** Within one turn, several seats may each have to accept a last play. */
  get #stage(): string {
    const { turn, toAct } = this.#client.game;
    return `${turn} ${toAct.join()}`;
  }
}
