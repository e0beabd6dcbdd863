import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { newFolder } from '../../../e2e/harness/fixtures.ts';
import { range } from '../../../shared/base/lists.ts';
import { backUp, restore } from '../../cli/commands/data-folder.ts';
import { Store } from '../store/store.ts';
import { HouseState } from './house-state.ts';
import { mergePeople } from './merge.ts';
import { newPerson } from './people.ts';
import type { Topic } from './progress.ts';
import { startupSettings } from './settings.ts';

const SCORES: Topic<number> = { name: 'scores', schema: z.int(), merit: (score) => score };

function house(folder = newFolder()) {
  const store = new Store(folder);
  const state = new HouseState(store, startupSettings(store, { open: false }));
  state.changeSettings({});
  const [ann, bo] = [newPerson(state, 'Ann')!, newPerson(state, 'Bo')!];
  const scoresOf = ({ id }: { id: number }) => Object.fromEntries(state.progress.all(SCORES, id));
  return { store, state, ann, bo, scoresOf };
}

function openHouse() {
  const opened = house();
  onTestFinished(() => opened.store.close());
  return opened;
}

test('a change is read back at once, and is on the disk only after the commit', () => {
  const { store, state, ann, bo, scoresOf } = openHouse();
  state.progress.put(SCORES, ann.id, 'monday', 3);
  expect([scoresOf(ann), scoresOf(bo), [...store.progress.all()]]).toEqual([{ monday: 3 }, {}, []]);
  expect(state.commit().topics).toEqual(new Set(['scores']));
  expect(state.progress.get(SCORES, ann.id, 'monday')).toBe(3);
});

test('a merge keeps the better of two values, and a deletion keeps nothing', () => {
  const { store, state, ann, bo, scoresOf } = openHouse();
  for (const [key, score] of Object.entries({ a: 1, b: 9 })) state.progress.put(SCORES, ann.id, key, score);
  state.commit();
  for (const [key, score] of Object.entries({ a: 5, b: 2, c: 7 })) state.progress.put(SCORES, bo.id, key, score);
  mergePeople(state, bo, ann);
  state.commit();
  expect([scoresOf(ann), scoresOf(bo)]).toEqual([{ a: 5, b: 9, c: 7 }, {}]);

  state.deletePerson(ann.id);
  state.commit();
  expect([...store.progress.all()]).toEqual([]);
});

test('a damaged value counts as none', () => {
  const { store, ann, scoresOf } = openHouse();
  store.commit({ progress: [{ person: ann.id, topic: 'scores', key: 'a', merit: 0, json: '{"' }] });
  expect(scoresOf(ann)).toEqual({});
});

test('a backup carries all of it', async () => {
  const [data, moved, file] = [newFolder(), newFolder(), join(newFolder(), 'house.tilehouse')];
  const { store, state, ann } = house(data);
  for (const day of range(1200)) state.progress.put(SCORES, ann.id, `day ${day}`, day);
  state.commit();
  const rows = [...store.progress.all()];
  store.close();

  await backUp({ file, data });
  await restore({ file, data: moved });
  const restored = new Store(moved);
  onTestFinished(() => restored.close());
  expect(rows).toHaveLength(1200);
  expect([...restored.progress.all()]).toEqual(rows);
});
