import type { Seat, Viewer } from '../../shared/core/game.ts';
import type { Scrabble } from '../../shared/scrabble/types.ts';
import type { TableClient } from '../table/sitting.svelte.ts';

/** Whose rack this device shows. On a shared one the curtain falls when a turn ends, unless the next is that seat's. */
export class SeatOnShow {
  readonly #sitting: TableClient<Scrabble>;
  #lifted = $state<{ seat: Seat; turn: number } | null>(null);

  /** This device's seats that are still in. */
  readonly playing: readonly Seat[] = $derived.by(() =>
    this.#sitting.seats.filter((seat) => !this.#sitting.game.resigned.includes(seat)),
  );

  /** Nobody's behind the curtain, for a watcher, or once the game is over. */
  readonly seat: Viewer = $derived.by(() => {
    const { table, game } = this.#sitting;
    if (game.result || table.viewer === null || !this.playing.includes(table.viewer)) return null;
    return !this.isShared || (this.#staysUp() && this.#lifted?.seat === table.viewer) ? table.viewer : null;
  });

  constructor(sitting: TableClient<Scrabble>) {
    this.#sitting = sitting;
    $effect.pre(() => {
      const [only] = this.isShared ? [] : sitting.seats;
      if (only !== undefined && only !== sitting.table.viewer) sitting.viewAs(only);
      else if (this.isShared && this.#lifted && !this.#staysUp()) this.show(null);
    });
  }

  get isShared(): boolean {
    return this.#sitting.seats.length > 1;
  }

  readonly show = (seat: Viewer): void => {
    this.#lifted = seat === null ? null : { seat, turn: this.#sitting.game.turn };
    this.#sitting.viewAs(seat);
  };

  #staysUp(): boolean {
    const { turn, toAct } = this.#sitting.game;
    return this.#lifted !== null && (this.#lifted.turn === turn || toAct.includes(this.#lifted.seat));
  }
}
