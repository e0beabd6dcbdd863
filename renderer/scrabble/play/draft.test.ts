import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT, onRack, put, recall, reconcile, tileFor, toRack, type Draft } from './draft.ts';

const draftOf = (rack: string) => reconcile(EMPTY_DRAFT, [...rack], []);
const rackOf = (draft: Draft) =>
  onRack(draft)
    .map(({ face }) => face)
    .join('');
const at = (col: number) => ({ row: 7, col });

test.each([
  { id: 0, place: 2, rack: 'BCAD' },
  { id: 3, place: 0, rack: 'DABC' },
  { id: 1, place: 9, rack: 'ACDB' },
])('tile $id dropped at place $place gives $rack', ({ id, place, rack }) => {
  expect(rackOf(toRack(draftOf('ABCD'), id, place))).toBe(rack);
});

test('a recalled tile goes back to its old place', () => {
  expect(rackOf(recall(put(draftOf('ABCD'), 1, at(7))))).toBe('ABCD');
});

test('a typed letter uses the blank only if it must, or is told to', () => {
  const draft = draftOf('?A');
  expect(
    [tileFor(draft, 'A', false), tileFor(draft, 'Z', false), tileFor(draft, 'A', true)].map((tile) => tile?.face),
  ).toEqual(['A', '?', '?']);
  expect(tileFor(draftOf('A'), 'A', true)).toBeUndefined();
});

test('after my play, the tile that I played goes and not its twin', () => {
  const played = put(draftOf('EXE'), 0, at(7));
  expect(rackOf(reconcile(played, [...'XEQ'], played.tried))).toBe('XEQ');
});

test('a play elsewhere leaves my tried tiles where they are', () => {
  const trying = put(draftOf('AB'), 0, at(7));
  expect(reconcile(trying, [...'BA'], [{ ...at(1), face: 'Q', blank: false }])).toBe(trying);
});

test('whatever is done, each tile is on the rack or on a square of its own', () => {
  const action = fc.record({
    id: fc.nat(6),
    to: fc.option(fc.nat(4)),
    place: fc.option(fc.nat(7), { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.array(action), (actions) => {
      const draft = actions.reduce(
        (before, { id, to, place }) => (to === null ? toRack(before, id, place) : put(before, id, at(to))),
        draftOf('AAB?CDE'),
      );
      expect([...onRack(draft), ...draft.tried].map(({ id }) => id).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
      expect(new Set(draft.tried.map(({ col }) => col)).size).toBe(draft.tried.length);
    }),
    { seed: 1 },
  );
});
