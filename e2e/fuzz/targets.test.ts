import { expect, test } from 'vitest';
import { fuzz } from './fuzzer.ts';
import { TARGETS } from './targets.ts';

test.each(Object.entries(TARGETS))('damaged %s are read rightly or refused plainly', async (_, target) => {
  const seen = await fuzz(target, 1, target.runs.quick);
  expect([...seen.keys()]).toEqual(expect.arrayContaining([...target.outcomes]));
});
