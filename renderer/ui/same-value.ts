/** For plain JSON whose keys are written in the same order, as options are. */
export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
