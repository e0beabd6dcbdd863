import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { range } from '../../../../shared/core/lists.ts';
import { databasePath } from '../../store/database.ts';
import { UserError } from '../../trouble.ts';
import { BUSY_FLAGS, BUSY_TABLES, busyHouse } from '../busy-house.ts';
import type { Keys } from '../client.ts';
import { inQuickFolder } from '../quick-folder.ts';
import { luckOf } from '../simulation/luck.ts';
import { OWNER_SECRET, TestHouse } from '../test-house.ts';
import { assertPlain, target } from './target.ts';

const PAGE_BYTES = 4096;

const SAVED = await inQuickFolder((folder) => {
  const { home, ann } = busyHouse(folder, luckOf(1));
  home.close();
  return { file: readFileSync(databasePath(folder)), ann: ann.client.keys };
});

const anyHarm = fc.record({
  how: fc.constantFrom('a byte', 'a byte', 'a byte', 'a sector', 'a page', 'the rest'),
  at: fc.noBias(fc.nat(SAVED.file.length - 1)),
  fill: fc.oneof(fc.constant(0), fc.nat(255)),
});

/** The house's own file, as a failing disk or an interrupted copy would leave it. */
export const savedHouses = target({
  inputs: anyHarm,
  outcomes: ['refused', 'opened', 'opened, naming the damage'],
  runs: { quick: 100, long: 10_000 },
  attempt: ({ how, at, fill }) =>
    inQuickFolder(async (folder) => {
      const size = { 'a byte': 1, 'a sector': 512, 'a page': PAGE_BYTES, 'the rest': 1 }[how];
      const from = at - (at % size);
      const whole = Buffer.from(SAVED.file);
      const bytes = how === 'the rest' ? whole.subarray(0, from + 1) : whole.fill(fill, from, from + size);
      writeFileSync(databasePath(folder), bytes);

      let home: TestHouse;
      try {
        home = new TestHouse(folder, BUSY_FLAGS);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        assertPlain(error.message);
        assert.match(error.message, /It has been left as it is/);
        assert.ok(readFileSync(databasePath(folder)).equals(bytes), 'The file was written to');
        return 'refused';
      }
      try {
        return await carryOn(home, SAVED.ann);
      } finally {
        home.close();
      }
    }),
});

/** Nothing may throw out of the house, and no game may be missing without a word to the owner. */
async function carryOn(home: TestHouse, keys: Keys): Promise<string> {
  const [olga, ann] = [home.visit({ ownerSecret: OWNER_SECRET }), home.visit(keys)];
  const tables = range(BUSY_TABLES).map((index) => index + 1);
  for (const table of ann.client.farewell ? [] : tables) {
    ann.watch({ at: 'table', table });
    ann.send({ type: 'resume', table });
    ann.say({ type: 'ask', number: 1, question: { about: 'replay', table } });
    home.wait(0.5);
  }
  await setImmediate();

  if (olga.client.farewell === 'cannot-save') return 'opened, naming the damage';
  const { lobby, house } = olga.view;
  if (house.cannotSave) assert.match(house.cannotSave, /damaged/);
  const { unreadable } = lobby!.owner!;
  const known = [...lobby!.tables.map(({ id }) => id), ...unreadable];
  assert.deepEqual(
    tables.filter((id) => !known.includes(id)),
    [],
    'Games are missing',
  );
  return house.cannotSave || unreadable.length > 0 ? 'opened, naming the damage' : 'opened';
}
