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
