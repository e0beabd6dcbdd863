export interface Rate {
  readonly burst: number;
  /** How long it takes to earn one back. */
  readonly everyMs: number;
}

/** A token bucket, kept as the moment at which it will be full again. A new one is `FULL`. */
export type Allowance = number;

export const FULL: Allowance = -Infinity;

export function isSpent(allowance: Allowance, { burst, everyMs }: Rate, now: number): boolean {
  return allowance - now > (burst - 1) * everyMs;
}

export function spend(allowance: Allowance, { everyMs }: Rate, now: number): Allowance {
  return Math.max(allowance, now) + everyMs;
}

/** A bucket for each address. One that has filled again is forgotten. */
export class Allowances {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  isSpent(address: string, now: number): boolean {
    return isSpent(this.#byAddress.get(address) ?? FULL, this.#rate, now);
  }

  spend(address: string, now: number): void {
    for (const [other, fullAt] of this.#byAddress) if (fullAt <= now) this.#byAddress.delete(other);
    this.#byAddress.set(address, spend(this.#byAddress.get(address) ?? FULL, this.#rate, now));
  }
}
