/** What must be true of the house after every step. */
export const INVARIANTS = {
  tiles: 'Every tile is in one place',
  once: 'Each command runs once, and is saved before it is acknowledged',
  converge: 'Every client comes to show what a fresh one would',
  replay: 'The stored events replay to the live state',
  secrets: 'No view holds a secret',
  consent: 'No seat or rack passes from a connected player without their consent',
  progress: "A person's puzzles and cards hold just what the house accepted from them",
  end: 'The game can still reach an end',
  sound: 'The host catches no error of its own',
} as const;

export type Invariant = keyof typeof INVARIANTS;

export class InvariantError extends Error {
  readonly invariant: Invariant;

  constructor(invariant: Invariant, how: string) {
    super(`Invariant broken: "${INVARIANTS[invariant]}". ${how}`);
    this.invariant = invariant;
  }
}

/** `how` is called only if it is needed. */
export function ensure(condition: unknown, invariant: Invariant, how: () => string): asserts condition {
  if (!condition) throw new InvariantError(invariant, how());
}

type Tree = Readonly<Record<string, unknown>> | undefined;

/**
 * The first place at which two pieces of plain data differ, if they do. Given an earlier pair that was found equal, it
 * skips whatever both still share with that pair, which after one move is nearly everything.
 */
export function differenceOf(a: unknown, b: unknown, earlierA?: unknown, earlierB?: unknown): string | undefined {
  if (Object.is(a, b) || (a === earlierA && b === earlierB)) return undefined;
  if (!isTree(a) || !isTree(b) || Array.isArray(a) !== Array.isArray(b)) {
    return `: ${JSON.stringify(a)} against ${JSON.stringify(b)}`;
  }
  for (const key in a) {
    const inner = differenceOf(a[key], b[key], (earlierA as Tree)?.[key], (earlierB as Tree)?.[key]);
    if (inner) return `.${key}${inner}`;
  }
  for (const key in b) if (!(key in a) && b[key] !== undefined) return `.${key}${differenceOf(undefined, b[key])}`;
  return undefined;
}

function isTree(value: unknown): value is NonNullable<Tree> {
  return typeof value === 'object' && value !== null;
}
