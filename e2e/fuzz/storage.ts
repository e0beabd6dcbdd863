import fc from 'fast-check';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp, restore } from '../../electron/cli/commands/data-folder.ts';
import { databasePath } from '../../electron/host/store/database.ts';
import { UserError } from '../../electron/host/system/errors.ts';
import { range } from '../../shared/base/lists.ts';
import type { Keys } from '../harness/clients.ts';
import { seededRng } from '../harness/rng.ts';
import { inMemoryFolder, OWNER_SECRET, TestHouse } from '../harness/test-house.ts';
import { BUSY_OPTIONS, BUSY_TABLES, busyHouse } from './busy-house.ts';
import { anyCuts, anyReplacements, assertPlain, cutBytes, target, withReplacements } from './fuzzer.ts';
import { questionSamples } from './messages.ts';

const BACKUP = await inMemoryFolder(async (folder) => {
  busyHouse(folder, seededRng(1)).home.close();
  await backUp({ data: folder, file: join(folder, 'backup') });
  return readFileSync(join(folder, 'backup'));
});
const TEXT = gunzipSync(BACKUP);
const LINES = TEXT.toString().trim().split('\n');

/** Damage on the way, which gzip's checksum shows, and edits that somebody has packed up again, which it cannot. */
const anyBackup = fc.oneof(
  anyCuts().map((cuts) => ({ how: 'in transit', cuts }) as const),
  anyCuts(['{', '}', ',', ':']).map((cuts) => ({ how: 'as text', cuts }) as const),
  {
    weight: 4,
    arbitrary: fc.record({
      how: fc.constant('as JSON'),
      line: fc.noBias(fc.nat(LINES.length - 1)),
      replacements: anyReplacements,
    }),
  },
);

export const backups = target({
  inputs: anyBackup,
  outcomes: ['refused', 'restored', 'restored, naming the damage'],
  runs: { quick: 40, long: 5000 },
  attempt: (damage) =>
    inMemoryFolder(async (folder) => {
      const [file, data] = [join(folder, 'backup'), join(folder, 'house')];
      if (damage.how === 'as JSON') {
        const line = JSON.stringify(withReplacements(JSON.parse(LINES[damage.line]!), damage.replacements));
        writeFileSync(file, gzipSync(`${LINES.with(damage.line, line).join('\n')}\n`));
      } else {
        writeFileSync(
          file,
          damage.how === 'as text' ? gzipSync(cutBytes(TEXT, damage.cuts)) : cutBytes(BACKUP, damage.cuts),
        );
      }

      const restored = await restore({ file, data }).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        assertPlain(error.message);
      });
      if (!restored) return (assert.ok(!existsSync(data), 'A refused backup left something behind'), 'refused');
      await checkRestored(data);
      return restored.damagedGames > 0 ? 'restored, naming the damage' : 'restored';
    }),
});

/** Whatever was let in must open, answer every question, and leave the house fit for a new game. */
async function checkRestored(data: string): Promise<void> {
  const home = new TestHouse(data, BUSY_OPTIONS);
  try {
    const owner = home.owner();
    const questions = questionSamples(1).length + BUSY_TABLES + 1;
    for (const question of questionSamples(1)) owner.sendRaw({ type: 'ask', number: 1, question });
    for (const table of range(BUSY_TABLES + 1)) {
      owner.watch({ at: 'table', table });
      owner.send({ type: 'resume', table });
      owner.sendRaw({ type: 'ask', number: 1, question: { about: 'replay', table } });
      home.wait(0.25);
    }
    await setImmediate();
    assert.equal(owner.protocol.received.filter(({ type }) => type === 'answer').length, questions);
    owner.must({ type: 'start', table: home.openTable([owner]) });
  } finally {
    home.close();
  }
}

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
