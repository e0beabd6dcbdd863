import { expect, test } from 'vitest';
import { without } from '../../shared/base/lists.ts';
import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
import { KeyboardInput, type TypingTarget } from './keyboard.ts';

/** A row of tiles from a hand with no blanks. */
function rowFrom(hand: string[]): TypingTarget & { laid: string[] } {
  const laid: string[] = [];
  const has = (face: string, besides: string[]) => without(hand, besides).includes(face);
  return {
    laid,
    cursor: null,
    lay: (face) => has(face, laid) && laid.push(face) > 0,
    replaceLast: (face) => has(face, laid.slice(0, -1)) && laid.splice(-1, 1, face).length > 0,
  };
}

test.each([
  { set: 'spanish', hand: 'C H CH O O', keys: 'OCHO', laid: 'O CH O', why: 'two keys are one tile' },
  { set: 'spanish', hand: 'CH O O', keys: 'OCHO', laid: 'O CH O', why: 'no C is needed for it' },
  { set: 'spanish', hand: 'C CH O A', keys: 'OCA', laid: 'O C A', why: 'a C alone stays a C' },
  { set: 'spanish', hand: 'L LL E A', keys: 'ELLA', laid: 'E LL A', why: 'the L goes back' },
  { set: 'spanish', hand: 'R R E', keys: 'ERR', laid: 'E R', lacks: 'RR', why: 'two Rs are not RR' },
  { set: 'spanish', hand: 'N Ñ A O', keys: 'AÑO', laid: 'A Ñ O', why: 'Ñ is a letter' },
  { set: 'spanish', hand: 'N Ñ A O', keys: 'AN~O', laid: 'A Ñ O', why: 'a tilde follows its letter' },
  { set: 'spanish', hand: 'N A', keys: 'ÁÑ', laid: 'A', lacks: 'Ñ', why: 'N is not Ñ' },
  { set: 'french', hand: 'C O E U R', keys: 'CŒUR', laid: 'C O E U R', why: 'one key is two tiles' },
  { set: 'french', hand: 'E E T C', keys: 'ÉTÈ~Ç', laid: 'E T E C', why: 'accents fall away' },
  { set: 'german', hand: 'B A Ä R', keys: 'BÄR', laid: 'B Ä R', why: 'an umlaut is a letter' },
  { set: 'german', hand: 'O Ö L', keys: 'O"L', laid: 'Ö L', why: 'so is one typed after' },
  { set: 'english', hand: 'L L A', keys: 'ALL', laid: 'A L L', why: 'English has no pairs' },
  { set: 'english', hand: 'A', keys: 'Ж', laid: '', lacks: 'Ж', why: 'it is on no tile' },
] as const)('$keys lays $laid in $set: $why', ({ set, hand, keys, laid, ...rest }) => {
  const row = rowFrom(hand.split(' '));
  const keyboard = new KeyboardInput(row);
  const lacks = [...keys].flatMap((key) => keyboard.type(key, false, alphabetOf(TILE_SETS[set]))?.face ?? []);
  expect([row.laid.join(' '), lacks.join()]).toEqual([laid, 'lacks' in rest ? rest.lacks : '']);
});

test('a C and an H that are typed in different places stay apart', () => {
  const row = rowFrom(['C', 'H', 'CH']);
  const keyboard = new KeyboardInput(row);
  keyboard.type('C', false, alphabetOf(TILE_SETS.spanish));
  Object.assign(row, { cursor: { row: 3, col: 3, direction: 'down' } });
  keyboard.type('H', false, alphabetOf(TILE_SETS.spanish));
  expect(row.laid).toEqual(['C', 'H']);
});
