import { expect, test } from 'vitest';
import { newHouse } from '../../../e2e/harness/fixtures.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';

test('each table has its own language, and a rematch keeps it', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const table = home.openTable([ann, ben], classic());
  expect(ann.refusalOf({ type: 'set-words', table, list: 'klingon' })).toBe('no-such-list');
  ann.must({ type: 'set-words', table, list: 'spanish' });
  ann.must({ type: 'start', table });
  expect(scrabbleOn(ann).setup.tileSet).toEqual(TILE_SETS.spanish);

  ann.must(move(ann, 'resign'));
  ann.watch({ at: 'table', table: ann.must({ type: 'rematch', table, kind: 'bananagrams' }).table! });
  expect(ann.table.words.name).toBe('Tilehouse Spanish');
  home.openTable([ben]);
  expect(ben.table.words.name).toBe('Few words');
});

test('the usual list reaches tables that have not chosen one, and outlives a restart', () => {
  const home = newHouse();
  const [olga, ann] = [home.owner(), home.guest('Ann')];
  home.openTable([ann]);
  expect(ann.refusalOf({ type: 'set-usual-list', list: 'french' })).toBe('owner-only');
  expect(olga.refusalOf({ type: 'delete-list', list: 'french' })).toBe('no-such-list');
  olga.must({ type: 'set-usual-list', list: 'french' });
  expect(ann.table.words.language).toBe('french');

  home.restart();
  olga.connect();
  expect(olga.view.lobby!.usualList).toBe('french');
});

test('German tiles with no list keep score, and leave every verdict to the players', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const digital = home.openTable([ann, ben], classic());
  ann.must({ type: 'set-words', table: digital, list: 'german' });
  expect(ann.refusalOf({ type: 'start', table: digital })).toBe('no-word-list');

  const table = home.openTable([ann, ben], classic(), 'scorekeeper');
  ann.must({ type: 'set-words', table, list: 'german' });
  ann.must({ type: 'start', table });
  const enter = (command: object) => ({ type: 'act', table, seat: 0, command }) as const;
  const tiles = [...'BÄR'].map((face, index) => ({ row: 7, col: 7 + index, face, blank: false }));
  ann.must(enter({ type: 'enter', line: 0, entry: { kind: 'play', tiles } }));
  expect(ann.table.scores).toEqual([20, 0]);
  expect(ann.refusalOf(enter({ type: 'challenge', turn: 1, line: 0, by: 1 }))).toBe('no-word-list');
  ann.must(enter({ type: 'overrule', turn: 1, line: 0, by: 1, good: false }));
  expect(ann.table.scores).toEqual([0, 0]);
});
