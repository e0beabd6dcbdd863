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
