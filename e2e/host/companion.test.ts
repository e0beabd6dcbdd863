import { expect, test } from 'vitest';
import type { Move, View } from '../../shared/bananagrams/companion/schemas.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/companion/setup.ts';
import { parseHostMessage } from '../../shared/protocol/host-messages.ts';
import type { DirectClient } from '../harness/clients.ts';
import { newHouse } from '../harness/fixtures.ts';

const gameOn = (client: DirectClient) => client.table.game as View;

function say(client: DirectClient, move: Move): void {
  client.must({ type: 'act', table: client.table.id, seat: 0, command: { ...move, step: gameOn(client).step } });
}

/** Ann's Solitaire, at Split. */
function solitaire() {
  const home = newHouse();
  const ann = home.guest('Ann');
  const table = home.openTable([ann], { ...DEFAULT_OPTIONS, way: 'solitaire' }, 'companion');
  ann.must({ type: 'start', table });
  say(ann, { type: 'count-down' });
  home.wait(3);
  return { home, ann, table };
}

test('the watch and the TV go on while the only phone is locked, and any device can call', () => {
  const { home, ann, table } = solitaire();
  const [tv, ben] = [home.guest('TV'), home.guest('Ben')];
  tv.watch({ at: 'display' });
  ann.drop();
  home.wait(20);
  expect(tv.table).toMatchObject({ id: table, pause: null });

  ben.watch({ at: 'table', table });
  say(ben, { type: 'bananas' });
  say(ben, { type: 'judge', line: 'zzz qq' });
  expect(gameOn(tv).stage).toMatchObject({ elapsed: 20_000, verdict: { named: ['QQ'] } });
  for (const message of tv.protocol.received) expect(parseHostMessage(message)).toEqual(message);
});

test('a time is a record under the player’s name at once, outlives a restart, and goes with an undo', () => {
  const { home, ann } = solitaire();
  home.wait(80);
  say(ann, { type: 'bananas' });
  say(ann, { type: 'pass' });
  const before = gameOn(ann);
  home.restart();
  ann.connect();
  expect(gameOn(ann)).toEqual(before);
  const { id } = home.store.people().find(({ name }) => name === 'Ann')!;
  expect(home.store.bests(id, ['companion/144/time'])).toEqual([{ contest: 'companion/144/time', value: 80_000 }]);

  say(ann, { type: 'undo' });
  expect(home.store.bests(id, ['companion/144/time'])).toEqual([]);
});

test('a table-side screen counts as a display for as long as it is open', () => {
  const { home, ann } = solitaire();
  expect(home.house.activity().displays).toBe(1);
  ann.watch({ at: 'home' });
  expect(home.house.activity().displays).toBe(0);
  ann.watch({ at: 'judge' });
  expect(home.house.activity().displays).toBe(1);
});
