import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Keys } from '../../../../e2e/harness/clients.ts';
import { seededRng } from '../../../../e2e/harness/rng.ts';
import { inMemoryFolder, OWNER_SECRET, TestHouse } from '../../../../e2e/harness/test-house.ts';
import { range } from '../../../../shared/base/lists.ts';
import { databasePath } from '../../store/database.ts';
import { UserError } from '../../system/errors.ts';
import { BUSY_OPTIONS, BUSY_TABLES, busyHouse } from '../busy-house.ts';
import { assertPlain, target } from './target.ts';

const PAGE_BYTES = 4096;

const SAVED = await inMemoryFolder((folder) => {
  const { home, ann } = busyHouse(folder, seededRng(1));
  home.close();
  return { file: readFileSync(databasePath(folder)), ann: ann.protocol.keys };
});

const anyDamage = fc.record({
  how: fc.constantFrom('a byte', 'a byte', 'a byte', 'a sector', 'a page', 'the rest'),
  at: fc.noBias(fc.nat(SAVED.file.length - 1)),
  fill: fc.oneof(fc.constant(0), fc.nat(255)),
});

/** The house's own file, as a failing disk or an interrupted copy would leave it. */
export const savedHouses = target({
  inputs: anyDamage,
  outcomes: ['refused', 'opened', 'opened, naming the damage'],
  runs: { quick: 100, long: 10_000 },
  attempt: ({ how, at, fill }) =>
    inMemoryFolder(async (folder) => {
      const size = { 'a byte': 1, 'a sector': 512, 'a page': PAGE_BYTES, 'the rest': 1 }[how];
      const from = at - (at % size);
      const whole = Buffer.from(SAVED.file);
      const bytes = how === 'the rest' ? whole.subarray(0, from + 1) : whole.fill(fill, from, from + size);
      writeFileSync(databasePath(folder), bytes);

      let home: TestHouse;
      try {
        home = new TestHouse(folder, BUSY_OPTIONS);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        assertPlain(error.message);
        assert.match(error.message, /It has been left as it is/);
        assert.ok(readFileSync(databasePath(folder)).equals(bytes), 'The file was written to');
        return 'refused';
      }
      try {
        return await checkOpened(home, SAVED.ann);
      } finally {
        home.close();
      }
    }),
});

/** Nothing may throw out of the house, and no game may be missing without a word to the owner. */
async function checkOpened(home: TestHouse, keys: Keys): Promise<string> {
  const [olga, ann] = [home.connect({ ownerSecret: OWNER_SECRET }), home.connect(keys)];
  const tables = range(BUSY_TABLES).map((index) => index + 1);
  for (const table of ann.protocol.disconnectReason ? [] : tables) {
    ann.watch({ at: 'table', table });
    ann.send({ type: 'resume', table });
    ann.sendRaw({ type: 'ask', number: 1, question: { about: 'replay', table } });
    home.wait(0.5);
  }
  await setImmediate();

  if (olga.protocol.disconnectReason === 'cannot-save') return 'opened, naming the damage';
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
