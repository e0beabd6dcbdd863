import { setTimeout as wait } from 'node:timers/promises';

const TIMEOUT_MS = 60_000;

/** Asks until the answer is neither missing nor false. */
export async function eventually<Value>(what: string, ask: () => Value | Promise<Value>) {
  for (const began = performance.now(); performance.now() - began < TIMEOUT_MS; await wait(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
