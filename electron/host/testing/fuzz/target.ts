import assert from 'node:assert/strict';
import fc from 'fast-check';

/** One reader of outside input, and what must hold of it whatever it is given. */
export interface Target<Input = unknown> {
  readonly inputs: fc.Arbitrary<Input>;
  /** Throws if the reader misbehaves. Otherwise it names what came of the input, or of each part of it. */
  attempt(input: Input): string | string[] | Promise<string | string[]>;
  /** A run must see all of these, or its inputs are not getting far enough. */
  readonly outcomes: readonly string[];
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
