import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, newHouse, startGame } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { TestHouse } from '../../../e2e/harness/test-house.ts';
import { range } from '../../../shared/base/lists.ts';
import { parseHostMessage } from '../../../shared/protocol/host-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { streamBackup } from '../backup/format.ts';
import { replaceHouse, stageBackup } from '../backup/restore.ts';
import { writeFileAtomically } from '../system/files.ts';

function withLookUps(lookUps: boolean, options = classic()) {
  return { ...options, everySeat: { ...options.everySeat, lookUps } };
}

/** A new guest starts so many games, and is at none of them. */
function startAndLeave(home: TestHouse, games: number): void {
  const cy = home.guest('Cy');
  const first = home.store.lastId('tables') + 1;
  for (const index of range(games)) {
    cy.protocol.post({ type: 'open-table', kind: 'scrabble', options: withLookUps(true) });
    cy.protocol.post({ type: 'start', table: first + index });
    if (index % 50 === 49) home.settle();
  }
  home.settle();
  home.wait(0.25);
  expect(home.store.lastId('tables')).toBe(first + games - 1);
}

function setAsideIn(home: TestHouse): number[] {
  return home.house.transact((state) => state.setAsideTables().map(({ id }) => id));
}

/** Ann and Bo left table 1 an hour ago, after one turn, and a hundred games have been started since. */
function fullHouse() {
  const club = new HistoryBuilder(newHouse());
  const { home } = club;
  const [ann, bo] = [club.client('Ann'), club.client('Bo')];
  startGame(home, [ann, bo]);
  ann.must(move(ann, 'pass'));
  const shown = bo.table;
  for (const client of [ann, bo]) client.watch({ at: 'home' });
  club.later(1);
  const listed = ann.view.lobby!.tables[0];
  startAndLeave(home, LIMITS.openTables);
  expect(setAsideIn(home)).toEqual([1]);
  return { club, home, ann, bo, shown, listed };
}

test('the longest idle game is set aside, and is listed as it was, in the lobby and in history', async () => {
  const { club, home, ann, listed } = fullHouse();
  expect(ann.view.lobby!.tables.at(-1)).toEqual({ ...listed, status: 'playing' });
  const { games } = await club.ask({ about: 'games', person: club.person('Ann') });
  expect(games).toMatchObject([{ id: 1, finished: false }]);

  home.restart();
  expect(setAsideIn(home)).toEqual([1]);
  expect(home.guest('Di').view.lobby!.tables.at(-1)).toEqual(listed);
});

test('watching a game brings it back, and another makes room for it', () => {
  const { home, bo, shown } = fullHouse();
  bo.watch({ at: 'table', table: 1 });
  expect(bo.table).toMatchObject({ status: 'playing', pause: null, viewer: 1, game: shown.game });
  home.wait(0.25);
  expect(setAsideIn(home)).toEqual([2]);
});

test('a command brings a game back', () => {
  const { bo, shown } = fullHouse();
  bo.must(move({ view: { ...bo.view, table: shown } }, 'pass'));
  bo.watch({ at: 'table', table: 1 });
  expect(scrabbleOn(bo).turns).toHaveLength(2);
});

test('a game that is set aside follows a rename, and can be deleted', () => {
  const { club, ann } = fullHouse();
  club.owner.must({ type: 'rename-person', person: club.person('Bo'), name: 'Bob' });
  expect(ann.view.lobby!.tables.at(-1)!.seats.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  club.owner.must({ type: 'delete-table', table: 1 });
  expect(ann.view.lobby!.tables.map(({ id }) => id)).not.toContain(1);
});

test('a game that is set aside is backed up, and after a restore its players still have the say over their seats', async () => {
  const { club, home, bo } = fullHouse();
  const file = join(newFolder(), 'backup');
  await writeFileAtomically(file, streamBackup(home));
  const staged = await stageBackup(file, newFolder());
  home.house.reloadAfter(() => replaceHouse(home, staged));

  const { owner } = club;
  owner.must({ type: 'claim', table: 1, seat: 1 });
  expect(owner.refusalOf({ type: 'answer-claim', table: 1, device: owner.id, agree: true })).toBe(
    'not-yours-to-answer',
  );
  expect(bo.view.house.claims).toMatchObject([{ table: 1 }]);
});

test('a game stays while somebody is at it, its clock runs, or it keeps the dictionary shut', () => {
  const home = newHouse();
  const [ann, bo, di] = [home.guest('Ann'), home.guest('Bo'), home.guest('Di')];
  startGame(home, [ann], withLookUps(true));
  startGame(home, [bo], withLookUps(true, classic({ kind: 'turn', seconds: 30 })));
  startGame(home, [di], withLookUps(false));
  for (const client of [bo, di]) client.watch({ at: 'home' });
  startAndLeave(home, LIMITS.openTables - 2);
  expect(setAsideIn(home)).toEqual([4]);
  expect(di.view.house.mayLookUp).toBe(false);
});

test('with more games than a lobby lists, it has the latest, and history has the rest', async () => {
  const { club, home, ann } = fullHouse();
  startAndLeave(home, 150);
  expect(ann.view.lobby!.tables).toHaveLength(200);
  expect(parseHostMessage(ann.view)).toBeDefined();
  expect((await club.ask({ about: 'games', person: club.person('Ann') })).games).toMatchObject([{ id: 1 }]);
});

test('only tables that people are at count towards the limit', () => {
  const { home, ann } = fullHouse();
  for (const client of home.clients) client.watch({ at: 'table', table: 1 });
  const watchers = range(LIMITS.openTables - 1).map((index) => {
    const watcher = home.connect({ code: home.house.settings.code });
    watcher.watch({ at: 'table', table: index + 2 });
    return watcher;
  });
  expect(ann.refusalOf({ type: 'open-table', kind: 'scrabble' })).toBe('too-many-tables');
  watchers[0]!.watch({ at: 'home' });
  expect(ann.must({ type: 'open-table', kind: 'scrabble' }).table).toBe(102);
});
