import { setTimeout as wait } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Asks until the answer is neither missing nor false. */
export async function eventually<Value>(what: string, ask: () => Value | Promise<Value>) {
  for (const began = performance.now(); performance.now() - began < PATIENCE_MS; await wait(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}
