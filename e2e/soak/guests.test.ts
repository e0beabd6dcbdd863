import { expect, test } from 'vitest';
import { SocketClient } from '../harness/clients.ts';
import { newHost } from '../harness/fixtures.ts';
import { ABUSES, bystanderTable, runAbuse } from './guests.ts';

// The slow ones are tested on stopped clocks beside the code that refuses them. `npm run soak -- guests` times them all.
const QUICK = Object.entries(ABUSES).filter(([name]) => /^(sends|guesses)/.test(name));

test('a guest who misbehaves is refused each time, and the game at the next table goes on', async () => {
  const { joinUrl, house } = await newHost();
  const bystanders = await bystanderTable(joinUrl);
  const eve = await SocketClient.join(joinUrl, 'Eve');
  const before = house.table(bystanders.table)!.eventCount;
  for (const [, abuse] of QUICK)
    await Promise.all([runAbuse(abuse, { joinUrl, table: bystanders.table }, eve), bystanders.move()]);
  expect(house.table(bystanders.table)).toMatchObject({ pause: null, vote: null, eventCount: before + QUICK.length });
});
