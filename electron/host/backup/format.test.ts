import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { newFolder, newHouse } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { shuffleTiles } from '../../../e2e/harness/long-game.ts';
import { restore } from '../../cli/commands/data-folder.ts';
import { backupLines } from './format.ts';

/** Saved by the first version to write format 2. Never change it. */
const FORMAT_2 = join(import.meta.dirname, 'fixtures', 'format-2.tilehouse');

async function restored(lines: readonly string[]) {
  const [file, data] = [join(newFolder(), 'backup'), newFolder()];
  writeFileSync(file, gzipSync(lines.join('')));
  const summary = await restore({ file, data });
  return { summary, home: newHouse({}, data) };
}

test('a saved backup of format 2 restores, with its long game, its people and its words', async () => {
  const data = newFolder();
  const summary = await restore({ file: FORMAT_2, data });
  expect(summary).toMatchObject({ name: 'Kitchen', games: 2, people: 2, houseWords: 1, damagedGames: 0 });

  const club = new HistoryBuilder(newHouse({}, data));
  expect((await club.ask({ about: 'games' })).games).toMatchObject([
    {
      id: 2,
      finished: true,
      seats: [
        { name: 'Ann', score: 22 },
        { name: 'Bo', score: 12 },
      ],
    },
    { id: 1, finished: false },
  ]);
  expect(club.home.store.table(1)!.events.filter(({ event }) => event.type === 'moved')).toHaveLength(120);
});

test('a backup that has lost a line of a long game is refused', async () => {
  const lines = gunzipSync(readFileSync(FORMAT_2))
    .toString()
    .split(/(?<=\n)/);
  expect(lines[1]).toContain('"type":"events"');
  await expect(restored(lines.toSpliced(1, 1))).rejects.toThrow('parts of it are missing');
});

/** `meanwhile` is run when the first part of the long game has been written. */
async function backUpDuring(meanwhile: (club: HistoryBuilder) => void) {
  const club = new HistoryBuilder(newHouse());
  shuffleTiles(club, 80);
  const lines: string[] = [];
  for await (const line of backupLines(club.home)) if (lines.push(line) === 2) meanwhile(club);
  expect(lines[1]).toContain('"type":"events"');
  return { original: club.home, ...(await restored(lines)) };
}

test('a long game that is played on during its backup is whole, as is a game begun by newcomers', async () => {
  const { original, summary, home } = await backUpDuring((club) => {
    club.act('Ann', { type: 'move', tiles: [{ tile: 1, to: { row: -5, col: -5 } }] });
    club.keepScore(['Cy', 'Di'], [5]);
  });
  expect(summary).toMatchObject({ games: 2, people: 4, damagedGames: 0 });
  expect(home.store.table(1)!.events).toEqual(original.store.table(1)!.events);
});

test('a long game that is deleted during its backup leaves nothing in it', async () => {
  const { summary, home } = await backUpDuring((club) => club.owner.must({ type: 'delete-table', table: 1 }));
  expect(summary).toMatchObject({ games: 0, damagedGames: 0 });
  expect([...home.store.raw.events(1)]).toEqual([]);
});
