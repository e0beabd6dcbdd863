import { expect, test } from 'vitest';
import { range } from '../../../shared/base/lists.ts';
import { seededRandom } from '../../../shared/base/random.ts';
import { newHouseCode } from './secrets.ts';

test('no house code reads as a rude word with its vowels left out', () => {
  // Left to chance, each of these would be in about one code in 2,000.
  const random = seededRandom(1);
  const codes = range(20_000).map(() => newHouseCode(random));
  expect(codes.filter((code) => /FCK|CNT|SHT|DCK|WNK|NGR|FGT|SLT/.test(code))).toEqual([]);
});
