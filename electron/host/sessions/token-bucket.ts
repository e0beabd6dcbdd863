export interface Rate {
  readonly burst: number;
  /** How long it takes to earn one back. */
  readonly everyMs: number;
}

/** A token bucket for each key, or just one if no key is given. */
export class TokenBuckets {
  readonly #rate: Rate;
  /** The moment at which each will be full again. One that has filled is forgotten. */
  readonly #fullAt = new Map<string, number>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  isSpent(now: number, key = ''): boolean {
    return (this.#fullAt.get(key) ?? -Infinity) - now > (this.#rate.burst - 1) * this.#rate.everyMs;
  }

  spend(now: number, key = ''): void {
    for (const [other, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(other);
    this.#fullAt.set(key, (this.#fullAt.get(key) ?? now) + this.#rate.everyMs);
  }
}
