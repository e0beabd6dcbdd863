import type { Snippet } from 'svelte';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks } from '../../scrabble/common/client.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { stored, type Stored } from '../../ui/browser.ts';
import { hasKeyboard } from './keyboard.ts';
import type { Photos } from './photos.svelte.ts';
import type { TurnEntry } from './turn-entry.svelte.ts';

/** The ways in which a device can show the game. The first two enter turns. */
type SheetWay = 'scores' | 'board';
type Way = SheetWay | 'clock';

/** What the screen hands to the pad, or to the board. */
export interface WayProps {
  readonly client: TableClient<Scorekeeper>;
  readonly turnEntry: TurnEntry;
  readonly photos: Photos;
  /** The switch between ways, and the menu. */
  readonly bar: Snippet;
  /** A pause or a verdict, which covers its parent. */
  readonly cover: Snippet;
  /** The button to the result, or to the review of an unfinished record. */
  readonly outcome: Snippet;
  /** With no line, the last play. */
  readonly onchallenge: (line?: number, words?: readonly string[]) => void;
  readonly onend: () => void;
}

/** This device's way at one table. It outlives a reload, and the device's next game begins in the same way. */
export class WayChoice {
  /** Where turns are entered, also while the clock is shown. */
  sheet: SheetWay;

  readonly #client: TableClient<Scorekeeper>;
  readonly #here: Stored<{ sheet: SheetWay; showsClock: boolean }>;
  readonly #usual = stored<SheetWay>('device', 'scorekeeper-way');
  #showsClock: boolean;

  constructor(client: TableClient<Scorekeeper>) {
    const { source, board } = client.game;
    const likeliest = hasKeyboard() || board.length > 0 ? 'board' : 'scores';
    this.#here = client.storedFor(null, 'way');
    const { sheet, showsClock } = this.#here.read() ?? {
      sheet: source ? 'board' : (this.#usual.read() ?? likeliest),
      showsClock: false,
    };
    this.#client = client;
    this.sheet = $state(sheet);
    this.#showsClock = $state(showsClock);
    this.#here.write({ sheet, showsClock });
  }

  /** The clock gives way to the sheet when the game ends. */
  get offersClock(): boolean {
    return hasClocks(this.#client.game);
  }

  get current(): Way {
    return this.#showsClock && this.offersClock ? 'clock' : this.sheet;
  }

  choose(way: Way): void {
    this.#showsClock = way === 'clock';
    if (way !== 'clock') this.#usual.write((this.sheet = way));
    this.#here.write({ sheet: this.sheet, showsClock: this.#showsClock });
  }
}
