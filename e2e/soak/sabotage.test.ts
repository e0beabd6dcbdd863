import { expect, test } from 'vitest';
import { gamesToCatch, SABOTAGES } from './sabotage.ts';

// `npm run soak -- sabotage` tries them all.
const IN_THE_RULES = ['tiles', 'replay', 'secrets', 'end'].map((promise) =>
  SABOTAGES.find(({ breaks }) => breaks === promise)!,
);
const IN_THE_OUTBOX = SABOTAGES.filter(({ file }) => file.endsWith('outbox.ts'));

test.each([...IN_THE_RULES, ...IN_THE_OUTBOX])('the check on $breaks bites: $fault', async (sabotage) => {
  await expect(gamesToCatch(sabotage, 1, 120)).resolves.toBeGreaterThan(0);
});

test('a sabotage that no longer fits the source says so, and is not taken for caught', async () => {
  const stale = { ...SABOTAGES[0]!, from: 'no such text' };
  await expect(gamesToCatch(stale, 1)).rejects.toThrow('holds "no such text" 0 times');
});
