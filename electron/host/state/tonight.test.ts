import { expect, test, vi } from 'vitest';
import { newHouse } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';

function evening() {
  const builder = new HistoryBuilder(newHouse());
  const tally = (): string[] => builder.owner.view.house.tonight!.map(({ name, wins }) => `${name} ${wins}`);
  const scrabble = (winner: string, loser: string): number => {
    const table = builder.start('scrabble', [loser, winner], classic());
    builder.act(loser, { type: 'resign' });
    return table;
  };
  return { builder, tally, scrabble };
}

test('wins add up across the games, a round with real tiles is one, and a shared win counts for both', () => {
  const { builder, tally, scrabble } = evening();
  expect(tally()).toEqual([]);
  scrabble('Ben', 'Ann');
  expect(tally()).toEqual(['Ben 1', 'Ann 0']);
  expect(builder.client('Ann').view.house.tonight).toEqual(builder.owner.view.house.tonight);

  builder.start('bananagrams', ['Ann', 'Cy']);
  expect(builder.client('Ann').view.house.tonight).toBeUndefined();
  builder.act('Cy', { type: 'leave' });
  builder.act('Ann', { type: 'take-win' });
  builder.playCompanion(['Ann', 'Cy'], [0, 1, 0]);
  builder.keepScore(['Ben', 'Cy'], [20, 20]);
  expect(tally()).toEqual(['Ann 3', 'Ben 2', 'Cy 2']);
});

test('the tally follows a person through a new name and a merge, and forgets a deleted game or person', () => {
  const { builder, tally, scrabble } = evening();
  const first = scrabble('Ann', 'Ben');
  scrabble('Annie', 'Ben');
  const ann = builder.person('Ann');
  builder.owner.must({ type: 'merge-people', person: builder.person('Annie'), into: ann });
  builder.owner.must({ type: 'rename-person', person: ann, name: 'Mum' });
  expect(tally()).toEqual(['Mum 2', 'Ben 0']);
  builder.owner.must({ type: 'delete-table', table: first });
  builder.owner.must({ type: 'delete-person', person: builder.person('Ben') });
  expect(tally()).toEqual(['Mum 1']);
});

test('an evening outlasts midnight and a restart, and is over after five hours with no result', () => {
  const { builder, tally, scrabble } = evening();
  builder.later(22);
  scrabble('Ann', 'Ben');
  builder.later(4);
  scrabble('Ann', 'Ben');
  builder.home.restart();
  builder.owner.connect();
  expect(tally()).toEqual(['Ann 2', 'Ben 0']);
  builder.later(4);
  expect(tally()).toEqual([]);

  for (const name of ['Ann', 'Ben']) builder.client(name).connect();
  scrabble('Ben', 'Ann');
  expect(tally()).toEqual(['Ben 1', 'Ann 0']);
});

test('history that cannot be read is reported once, and play goes on with no tally', () => {
  const { builder, tally, scrabble } = evening();
  const damage = new Error('database disk image is malformed');
  vi.spyOn(builder.home.store.history, 'card').mockImplementation(() => {
    throw damage;
  });
  scrabble('Ann', 'Ben');
  builder.later(1);
  expect(tally()).toEqual([]);
  expect(builder.home.errors.splice(0)).toEqual([damage]);
});
