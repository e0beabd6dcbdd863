import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { SocketClient } from '../../../e2e/harness/clients.ts';
import { memoryMb, percentile, type Figure } from '../../../e2e/harness/figures.ts';
import { DoomedHost } from '../../../e2e/harness/host-process.ts';
import type { Part } from '../part.ts';
import { bystanderTable } from './calm-table.ts';
import { ABUSES, runAbuse } from './misdeeds.ts';

const SECONDS_EACH = 10;
const MOVE_EVERY_MS = 25;
const SLOWEST_MS = 100;

/** Times the moves at one table while a guest misbehaves without a break. Nothing here is left to luck. */
export const soakGuests: Part = async ({ count = SECONDS_EACH }) => {
  const host = new DoomedHost([]);
  try {
    const { joinUrl } = await host.start();
    const calm = await bystanderTable(joinUrl);
    const eve = await SocketClient.join(joinUrl, 'Eve');
    const figures: Figure[] = [];

    for (const [name, misdeed] of Object.entries({ behaves: () => wait(100), ...ABUSES })) {
      const until = performance.now() + count * 1000;
      const times: number[] = [];
      let isOver = false;
      const misbehave = async () => {
        while (performance.now() < until) await runAbuse(misdeed, { joinUrl, table: calm.table }, eve);
      };
      const play = async () => {
        while (!isOver) times.push(await calm.move().finally(() => wait(MOVE_EVERY_MS)));
      };
      await Promise.all([misbehave().finally(() => (isOver = true)), play()]);
      figures.push({ name: `A guest ${name}`, value: percentile(times, 0.99), unit: 'ms', atMost: SLOWEST_MS });
    }
    assert.equal(host.complaints, '');
    return [
      ...figures,
      { name: "The host's memory at its peak", value: memoryMb(host.pid, 'peak'), unit: 'MB', atMost: 300 },
    ];
  } finally {
    await host.close();
  }
};
