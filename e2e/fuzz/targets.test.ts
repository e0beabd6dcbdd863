import { expect, test } from 'vitest';
import { importBundled } from '../../scripts/bundle/import-bundled.ts';
import { fuzz } from './fuzzer.ts';
import type * as Targets from './targets.ts';

// As one bundle they run much faster than under Vitest, which reads every imported name through a getter.
const { TARGETS } = await importBundled<typeof Targets>('e2e/fuzz/targets.ts');

test.each(Object.entries(TARGETS))('damaged %s are read rightly or refused plainly', async (_, target) => {
  const seen = await fuzz(target, 1, target.runs.quick);
  expect([...seen.keys()]).toEqual(expect.arrayContaining([...target.outcomes]));
});
