import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Store } from '../../electron/host/store/store.ts';
import { range } from '../../shared/base/lists.ts';

/** How many milliseconds each of a run of small durable commits takes. */
export function commitTimes(): number[] {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-bench-'));
  const store = new Store(folder);
  const times = range(300).map((last) => {
    const began = performance.now();
    store.commit({ streams: [{ device: 1, id: 'bench', ack: { last, replies: [] } }] });
    return performance.now() - began;
  });
  store.close();
  rmSync(folder, { recursive: true });
  return times;
}
