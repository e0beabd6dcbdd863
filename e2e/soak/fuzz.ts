import { importBundled } from '../../scripts/bundle/import-bundled.ts';
import { sum } from '../../shared/base/lists.ts';
import { fuzz } from '../fuzz/fuzzer.ts';
import type * as Targets from '../fuzz/targets.ts';
import type { Figure } from '../harness/figures.ts';
import type { Part } from './part.ts';

export const soakFuzz: Part = async ({ seed, count, log }) => {
  const { TARGETS } = await importBundled<typeof Targets>('e2e/fuzz/targets.ts');
  const figures: Figure[] = [];
  for (const [name, target] of Object.entries(TARGETS)) {
    const seen = await fuzz(target, seed, count ?? target.runs.long);
    log(`${name}: ${[...seen].map(([outcome, times]) => `${times} ${outcome}`).join(', ')}`);
    const unseen = target.outcomes.filter((outcome) => !seen.has(outcome));
    if (count === undefined && unseen.length > 0) throw new Error(`No ${name} came out as: ${unseen.join(', ')}`);
    figures.push({ name: `Damaged ${name}`, value: sum([...seen.values()]), unit: '' });
  }
  return figures;
};
