import fc from 'fast-check';
import assert from 'node:assert/strict';

/** One reader of outside input, and what must hold of it whatever it is given. */
export interface Target<Input = unknown> {
  readonly inputs: fc.Arbitrary<Input>;
  /** Throws if the reader misbehaves. Otherwise it names what came of the input, or of each part of it. */
  attempt(input: Input): string | string[] | Promise<string | string[]>;
  /** A run must see all of these, or its inputs are not getting far enough. */
  readonly outcomes: readonly string[];
  /** `quick` is for `npm test`, and is 0 where even one run is slow. */
  readonly runs: { readonly quick: number; readonly long: number };
}

export function target<Input>(described: Target<Input>): Target {
  return described;
}

/** Gives how often each outcome was seen. A failure is shrunk to a small input. */
export async function fuzz({ inputs, attempt }: Target, seed: number, numRuns: number): Promise<Map<string, number>> {
  const seen = new Map<string, number>();
  const property = fc.asyncProperty(inputs, async (input) => {
    for (const outcome of [await attempt(input)].flat()) seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
  });
  await fc.assert(property, { seed, numRuns, includeErrorInReport: true });
  return seen;
}

/** For a refusal's wording, which must name its cause. */
export function assertPlain(message: string): void {
  assert.match(message, /^\S.{8,}/s);
  assert.doesNotMatch(message, /undefined|NaN|Infinity|\[object |TypeError|Cannot read/);
}

// Wholly random input is turned away at the first byte. Good input with a little damage gets to the far corners.

const ODD_TEXT = [
  ...[
    '',
    ' ',
    '\n',
    '\r',
    '\t',
    '\0',
    '\u00a0',
    '\u200d',
    '\ufeff',
    '\u202e',
    '\u0301',
    '\ud800',
    '😀',
    'ß',
    'İ',
    'ﬃ',
    'ŉ',
  ],
  ...['-', '-0', '0', '15', '16', '999999', '1e999', '٣', '__proto__', 'constructor', '<b>', '"', '\\', '../', '%s'],
];

type Cut = { readonly at: number; readonly remove: number; readonly insert: Uint8Array | 'a copy' };

/** Cuts to make in a file. `tokens` are pieces of its own language. */
export function anyCuts(tokens: readonly string[] = []): fc.Arbitrary<Cut[]> {
  const text = fc.constantFrom(...ODD_TEXT, ...tokens, ...tokens).map((token) => new Uint8Array(Buffer.from(token)));
  const cut = fc.record({
    at: fc.noBias(fc.nat()),
    remove: fc.oneof({ weight: 6, arbitrary: fc.nat(2) }, fc.nat(60), fc.constant(1e9)),
    insert: fc.oneof({ weight: 6, arbitrary: text }, fc.uint8Array({ maxLength: 3 }), fc.constant('a copy' as const)),
  });
  return fc.array(cut, { minLength: 1, maxLength: 3 });
}

export function cutBytes(whole: Uint8Array, cuts: readonly Cut[]): Buffer {
  return cuts.reduce<Buffer>((bytes, { at, remove, insert }) => {
    const from = at % (bytes.length + 1);
    const filling = insert === 'a copy' ? bytes.subarray(from >> 1, (from >> 1) + 80) : insert;
    return Buffer.concat([bytes.subarray(0, from), filling, bytes.subarray(from + remove)]);
  }, Buffer.from(whole));
}

const oddValue = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -2, max: 16 }) },
  fc.constantFrom(144, 9999, 10_000, 2 ** 31, 2 ** 53 - 1, 1 - 2 ** 53, 0.5, 1e308),
  fc.constantFrom<unknown>(null, undefined, true, false, [], {}, [[]], [null], Array(145).fill(0), 'A'.repeat(900)),
  fc.constantFrom(...ODD_TEXT, '?', 'A', 'a', 'CH', 'Ñ'),
  fc.jsonValue({ maxDepth: 2 }),
);

type Replacement = { readonly at: number; readonly value: unknown };

export const anyReplacements: fc.Arbitrary<Replacement[]> = fc.array(
  fc.record({ at: fc.noBias(fc.nat()), value: oddValue }),
  {
    maxLength: 2,
  },
);

/** A copy of some JSON, with other values in a few places. `undefined` takes a field away. */
export function withReplacements(whole: unknown, replacements: readonly Replacement[]): unknown {
  const root = { whole: structuredClone(whole) };
  for (const { at, value } of replacements) {
    const places = placesIn(root);
    const [holder, key] = places[at % places.length]!;
    holder[key] = structuredClone(value);
  }
  return root.whole;
}

function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value as Record<string, unknown>, key], ...placesIn(inner)]);
}
