import { expect, test } from 'vitest';
import { newFolder, newHouse } from '../../../e2e/harness/fixtures.ts';
import { buildHistory, HistoryBuilder } from '../../../e2e/harness/history.ts';
import { backUp, restore } from '../../cli/commands/data-folder.ts';
import { Store } from '../store/store.ts';
import { startupSettings } from './settings.ts';

/** Mum and Mother are one person, who sat twice at the first table. */
function playAndMerge(history: HistoryBuilder): number {
  const shared = history.keepScore(['Mother', 'Mum', 'Bo'], [30, 10, 20]);
  history.keepScore(['Mum', 'Bo'], [5, 40]);
  history.owner.must({ type: 'merge-people', person: history.person('Mother'), into: history.person('Mum') });
  return shared;
}

async function figuresOf(history: HistoryBuilder, name: string) {
  const { totals, rivals } = await history.ask({ about: 'statistics', person: history.person(name) });
  return { ...totals[0], rivals };
}

async function expectCountedOnce(history: HistoryBuilder): Promise<void> {
  const rivals = [{ ahead: 1, level: 0, behind: 1 }];
  expect(await figuresOf(history, 'Mum')).toMatchObject({ games: 2, wins: 1, score: 35, rivals });
  expect(await figuresOf(history, 'Bo')).toMatchObject({ games: 2, wins: 1, score: 60, rivals });
  expect((await history.ask({ about: 'games', person: history.person('Mum') })).games).toHaveLength(2);
}

test('a table that two merged people shared counts once, by the better result, until it is deleted', async () => {
  const history = new HistoryBuilder(newHouse());
  const table = playAndMerge(history);
  await expectCountedOnce(history);

  history.owner.must({ type: 'delete-table', table });
  expect(await figuresOf(history, 'Mum')).toMatchObject({ games: 1, wins: 0, score: 5 });
});

test('so does one that ends after the merge', async () => {
  const history = new HistoryBuilder(newHouse());
  history.start('scrabble', ['Mother', 'Mum']);
  history.owner.must({ type: 'merge-people', person: history.person('Mother'), into: history.person('Mum') });
  history.act('Mum', { type: 'resign' });
  expect(await figuresOf(history, 'Mum')).toMatchObject({ games: 1, rivals: [] });
});

test('a backup keeps the merge, the faces and the house’s name', async () => {
  const [from, data] = [newFolder(), newFolder()];
  const file = `${newFolder()}/house.tilehouse`;
  buildHistory(from, (history) => {
    playAndMerge(history);
    history.owner.must({ type: 'set-look', name: 'Mum', avatar: 'ghost', colour: 7 });
    history.owner.must({ type: 'rename-house', name: '<i>Den</i>' });
  });
  await backUp({ file, data: from });
  await restore({ file, data });
  const store = new Store(data);
  expect(startupSettings(store, { open: false }).name).toBe('<i>Den</i>');
  store.close();

  const history = new HistoryBuilder(newHouse({}, data));
  await expectCountedOnce(history);
  expect(history.client('Mother').view.house.you).toMatchObject({ avatar: 'ghost', colour: 7 });
});
