import type { Seat, Viewer } from '../../shared/core/game.ts';
import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { TableClient } from '../table/client.svelte.ts';

/** Whose rack this device shows. On a shared one the curtain falls when a turn ends, unless the next is that seat's. */
export class VisibleSeat {
  readonly #client: TableClient<Scrabble>;
  #revealed = $state<{ seat: Seat; turn: number } | null>(null);

  /** This device's seats that are still in. */
  readonly playing: readonly Seat[] = $derived.by(() =>
    this.#client.seats.filter((seat) => !this.#client.game.resigned.includes(seat)),
  );

  /** Nobody's behind the curtain, for a watcher, or once the game is over. */
  readonly seat: Viewer = $derived.by(() => {
    const { table, game } = this.#client;
    if (game.result || table.viewer === null || !this.playing.includes(table.viewer)) return null;
    return !this.isShared || (this.#staysRevealed() && this.#revealed?.seat === table.viewer) ? table.viewer : null;
  });

  constructor(sitting: TableClient<Scrabble>) {
    this.#client = sitting;
    $effect.pre(() => {
      const [only] = this.isShared ? [] : sitting.seats;
      if (only !== undefined && only !== sitting.table.viewer) sitting.viewAs(only);
      else if (this.isShared && this.#revealed && !this.#staysRevealed()) this.show(null);
    });
  }

  get isShared(): boolean {
    return this.#client.seats.length > 1;
  }

  readonly show = (seat: Viewer): void => {
    this.#revealed = seat === null ? null : { seat, turn: this.#client.game.turn };
    this.#client.viewAs(seat);
  };

  #staysRevealed(): boolean {
    const { turn, toAct } = this.#client.game;
    return this.#revealed !== null && (this.#revealed.turn === turn || toAct.includes(this.#revealed.seat));
  }
}
