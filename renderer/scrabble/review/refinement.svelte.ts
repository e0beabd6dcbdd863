import { SvelteMap } from 'svelte/reactivity';
import type { Result } from '../../../shared/base/result.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { Coaching, Review } from '../../../shared/scrabble/advice.ts';

type Ask = (move: number) => Promise<Result<Coaching, Refusal>>;

/** Asks the host for a longer look at each move, one at a time, so that stopping leaves it with almost nothing to do. */
export class Refinement {
  /** By a move's place in the review. */
  readonly answers = new SvelteMap<number, Coaching>();
  isRunning = $state(false);
  /** Why it stopped by itself. */
  refusal = $state.raw<Refusal>();

  /** Only a chance to win gains from a longer look. */
  readonly #moves: readonly number[];
  readonly #ask: Ask;
  readonly #onScreen: () => number | undefined;
  #isAsking = false;

  /** The move that is on screen goes first. */
  constructor(review: Review, ask: Ask, onScreen: () => number | undefined) {
    this.#moves = review.flatMap(({ coaching }, move) => (coaching?.done.winChance === undefined ? [] : move));
    this.#ask = ask;
    this.#onScreen = onScreen;
  }

  get total(): number {
    return this.#moves.length;
  }

  awaits(move: number): boolean {
    return this.#moves.includes(move) && !this.answers.has(move);
  }

  start(): void {
    this.isRunning = true;
    this.refusal = undefined;
    if (!this.#isAsking) void this.#run();
  }

  stop(): void {
    this.isRunning = false;
  }

  async #run(): Promise<void> {
    this.#isAsking = true;
    for (let move = this.#next(); move !== undefined; move = this.#next()) {
      const answer = await this.#ask(move);
      if (answer.ok) this.answers.set(move, answer.value);
      else this.refusal = answer.refusal;
    }
    this.#isAsking = this.isRunning = false;
  }

  #next(): number | undefined {
    if (!this.isRunning || this.refusal) return undefined;
    return [this.#onScreen() ?? -1, ...this.#moves].find((move) => this.awaits(move));
  }
}
