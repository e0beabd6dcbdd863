import { untrack } from 'svelte';
import type { BoardReading } from '../../../shared/core/board-reading.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { gridOf, keyOf, tileAt, type Square } from '../../../shared/grid/grid.ts';
import { compare, type Letter, type Mends } from '../../../shared/scrabble/scorekeeper/photo/comparison.ts';
import { likeliestOrder, type Order } from '../../../shared/scrabble/scorekeeper/photo/order.ts';
import { propose } from '../../../shared/scrabble/scorekeeper/photo/proposal.ts';
import type { View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';

/** What a player has said of the plays. It holds only while the sheet and the filled squares stay as they were. */
interface Arrangement {
  readonly shape: string;
  readonly order?: Order;
  readonly players?: ReadonlyMap<number, Seat>;
}

/** One photo held against the sheet as it is now, with whatever a player has changed. */
export class PhotoReview {
  rescores = $state(false);
  /** The play that is singled out, by its place in the order. */
  selected = $state<number | undefined>();

  readonly #game: () => View;
  readonly #photo: BoardReading;
  #mends = $state.raw<Mends>(new Map());
  #arranged = $state.raw<Arrangement>();

  /** A view comes with every press of the clock, which is no reason to search again. */
  readonly #turn = $derived.by(() => this.#game().turn);
  readonly #sheet = $derived.by(() => ({ ...untrack(this.#game), turn: this.#turn }));

  readonly comparison = $derived.by(() => compare(this.#sheet, this.#photo, this.#mends));
  readonly #shape = $derived.by(() => [this.#turn, ...this.comparison.tiles.map(keyOf)].join(' '));
  readonly #arrangement = $derived.by(() => (this.#arranged?.shape === this.#shape ? this.#arranged : undefined));
  readonly #chosenOrder = $derived.by(() => this.#arrangement?.order);

  /** There is none if the photo is not of this game. */
  readonly order: Order | undefined = $derived.by(() => {
    const { tiles, written, isOtherBoard } = this.comparison;
    if (isOtherBoard) return undefined;
    const grid = gridOf(tiles);
    const chosen = this.#chosenOrder?.map((word) => word?.map((tile) => tileAt(grid, tile) ?? tile) ?? null);
    return chosen ?? likeliestOrder(this.#sheet.setup, tiles, written);
  });

  readonly proposal = $derived.by(() => {
    const choices = { players: this.#arrangement?.players, rescores: this.rescores };
    return this.order && propose(this.#game(), this.comparison, this.order, choices);
  });

  readonly unnamedBlank = $derived.by(() => this.proposal?.tiles.find(({ face }) => face === BLANK));

  constructor(game: () => View, photo: BoardReading) {
    this.#game = game;
    this.#photo = photo;
  }

  mend(square: Square, letter: Letter | null): void {
    this.#mends = new Map([...this.#mends, [keyOf(square), letter]]);
  }

  reorder(order: Order): void {
    this.#arranged = { ...this.#arrangement, shape: this.#shape, order };
  }

  /** The later plays go round from that player. */
  giveTo(index: number, seat: Seat): void {
    const earlier = [...(this.#arrangement?.players ?? [])].filter(([other]) => other < index);
    this.#arranged = { ...this.#arrangement, shape: this.#shape, players: new Map([...earlier, [index, seat]]) };
  }
}
