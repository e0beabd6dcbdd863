import fc from 'fast-check';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { seededRng } from '../../../../e2e/harness/rng.ts';
import { inMemoryFolder, TestHouse } from '../../../../e2e/harness/test-house.ts';
import { range } from '../../../../shared/base/lists.ts';
import { backUp, restore } from '../../../cli/commands/data-folder.ts';
import { UserError } from '../../system/errors.ts';
import { BUSY_OPTIONS, BUSY_TABLES, busyHouse } from '../busy-house.ts';
import { anyCuts, anyReplacements, cutBytes, withReplacements } from './mangling.ts';
import { questionSamples } from './samples.ts';
import { assertPlain, target } from './target.ts';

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
      grafts: anyReplacements,
    }),
  },
);

export const backups = target({
  inputs: anyBackup,
  outcomes: ['refused', 'restored', 'restored, naming the damage'],
  runs: { quick: 40, long: 5000 },
  attempt: (harm) =>
    inMemoryFolder(async (folder) => {
      const [file, data] = [join(folder, 'backup'), join(folder, 'house')];
      if (harm.how === 'as JSON') {
        const line = JSON.stringify(withReplacements(JSON.parse(LINES[harm.line]!), harm.grafts));
        writeFileSync(file, gzipSync(`${LINES.with(harm.line, line).join('\n')}\n`));
      } else {
        writeFileSync(file, harm.how === 'as text' ? gzipSync(cutBytes(TEXT, harm.cuts)) : cutBytes(BACKUP, harm.cuts));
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
