/** What the simulation holds the house to, after every step. */
export const INVARIANTS = {
  tiles: 'Every tile is in one place',
  once: 'Each command runs once, and is saved before it is acknowledged',
  converge: 'Every page comes to show what a fresh one would',
  replay: 'The stored events replay to the live state',
  secrets: 'No view holds a secret',
  end: 'The game can still reach an end',
  sound: 'The host catches no fault of its own',
} as const;

export type Invariant = keyof typeof INVARIANTS;

export class InvariantError extends Error {
  readonly invariant: Invariant;

  constructor(promise: Invariant, how: string) {
    super(`Broken: "${INVARIANTS[promise]}". ${how}`);
    this.invariant = promise;
  }
}

/** `how` is worded only if it is needed. */
export function ensure(isSo: unknown, promise: Invariant, how: () => string): asserts isSo {
  if (!isSo) throw new InvariantError(promise, how());
}
