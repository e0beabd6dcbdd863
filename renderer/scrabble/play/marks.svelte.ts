import { SvelteMap } from 'svelte/reactivity';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { PlacedTile } from '../../../shared/scrabble/model.ts';
import type { Command } from '../../../shared/scrabble/schemas.ts';
import type { TableClient } from '../../table/client.svelte.ts';

/** A word that the tiles being tried would make. `good` is unset until the host has said. */
export interface MarkedWord {
  readonly word: string;
  readonly tiles: readonly PlacedTile[];
  readonly good: boolean | undefined;
}

/** What the host has said of each seat's words. Seats that share a device do not share that. */
export class Marks {
  readonly #client: TableClient<Scrabble>;
  readonly #verdicts = new SvelteMap<string, boolean>();

  constructor(client: TableClient<Scrabble>) {
    this.#client = client;
  }

  of(tiles: readonly PlacedTile[]): MarkedWord {
    const { viewer, votedWords } = this.#client.table;
    const word = tiles.map(({ face }) => face).join('');
    const verdict = this.#verdicts.get(`${viewer} ${word}`);
    return { word, tiles, good: verdict === false ? votedWords.includes(word) : verdict };
  }

  /** Nothing is sent for a seat whose words are not checked. */
  ask(play: Command): void {
    const { viewer, pause, game } = this.#client.table;
    if (viewer === null || pause || !game.setup.seats[viewer]?.checkWords) return;
    void this.#client.marksOf(play, viewer).then((verdicts) => this.learn(viewer, verdicts));
  }

  learn(seat: number | null, verdicts: readonly { word: string; good: boolean }[]): void {
    for (const { word, good } of verdicts) this.#verdicts.set(`${seat} ${word}`, good);
  }
}
