/** What the simulation holds the house to, after every step. */
export const PROMISES = {
  tiles: 'Every tile is in one place',
  once: 'Each command runs once, and is saved before it is acknowledged',
  converge: 'Every page comes to show what a fresh one would',
  replay: 'The stored events replay to the live state',
  secrets: 'No view holds a secret',
  end: 'The game can still reach an end',
  sound: 'The host catches no fault of its own',
} as const;

export type PromiseName = keyof typeof PROMISES;

export class Broken extends Error {
  readonly promise: PromiseName;

  constructor(promise: PromiseName, how: string) {
    super(`Broken: "${PROMISES[promise]}". ${how}`);
    this.promise = promise;
  }
}

/** `how` is worded only if it is needed. */
export function insist(isSo: unknown, promise: PromiseName, how: () => string): asserts isSo {
  if (!isSo) throw new Broken(promise, how());
}
