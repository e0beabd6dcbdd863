export interface Rate {
  readonly burst: number;
  /** How long it takes to earn one back. */
  readonly everyMs: number;
}

/** A token bucket, kept as the moment at which it will be full again. A new one is `FULL_BUCKET`. */
type TokenBucket = number;

export const FULL_BUCKET: TokenBucket = -Infinity;

export function isSpent(bucket: TokenBucket, { burst, everyMs }: Rate, now: number): boolean {
  return bucket - now > (burst - 1) * everyMs;
}

export function spend(bucket: TokenBucket, { everyMs }: Rate, now: number): TokenBucket {
  return Math.max(bucket, now) + everyMs;
}

/** A bucket for each address. One that has filled again is forgotten. */
export class BucketsByAddress {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  isSpent(address: string, now: number): boolean {
    return isSpent(this.#byAddress.get(address) ?? FULL_BUCKET, this.#rate, now);
  }

  spend(address: string, now: number): void {
    for (const [other, fullAt] of this.#byAddress) if (fullAt <= now) this.#byAddress.delete(other);
    this.#byAddress.set(address, spend(this.#byAddress.get(address) ?? FULL_BUCKET, this.#rate, now));
  }
}
