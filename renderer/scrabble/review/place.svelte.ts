import { on } from 'svelte/events';
import type { Stored } from '../../ui/browser.ts';

const TRYING = 'trying a move again';

/** The move on screen, and whether it is being tried again. Both outlast a reload, and Back ends a try. */
export class Place {
  isTrying = $state(history.state === TRYING);

  readonly #storage: Stored<number>;
  readonly #count: () => number;
  #at: number;

  /** Make it while a component starts. */
  constructor(storage: Stored<number>, count: () => number) {
    this.#storage = storage;
    this.#count = count;
    this.#at = $state(storage.read() ?? 0);
    $effect(() => on(window, 'popstate', () => (this.isTrying = history.state === TRYING)));
  }

  get at(): number {
    return Math.min(this.#at, this.#count() - 1);
  }

  readonly goTo = (at: number): void => {
    this.#at = Math.min(Math.max(at, 0), this.#count() - 1);
    this.#storage.write(this.#at);
  };

  readonly tryAgain = (at: number): void => {
    this.goTo(at);
    if (!this.isTrying) history.pushState(TRYING, '');
    this.isTrying = true;
  };

  readonly stopTrying = (): void => {
    if (this.isTrying) history.back();
    this.isTrying = false;
  };
}
