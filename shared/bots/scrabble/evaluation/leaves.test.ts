import { expect, test } from 'vitest';
import { sum } from '../../../base/lists.ts';
import { LANGUAGES } from '../../../words/alphabet.ts';
import { allTiles, alphabetOf, TILE_SETS } from '../../../words/tile-sets.ts';
import { fullMask, rackOf, tilesIn } from '../movegen/cells.ts';
import { addBagAdjustment, bagAdjustmentFor, fillLeaveValues, isVowel, kindOf, pairWeight } from './leaves.ts';
import { OPENING_WEIGHTS } from './openings.ts';
import { WEIGHTS } from './weights.ts';

const alphabet = alphabetOf(TILE_SETS.english);

function leaveValueOf(
  leave: string,
  language: (typeof LANGUAGES)[number] = 'english',
  bag = allTiles(TILE_SETS[language]),
): number {
  const faces = alphabetOf(TILE_SETS[language]);
  const rack = rackOf(faces, [...leave]);
  const leaveValues = new Float64Array(128);
  fillLeaveValues(WEIGHTS[language], faces, rack, leaveValues);
  addBagAdjustment(
    bagAdjustmentFor(WEIGHTS[language], TILE_SETS[language], rackOf(faces, bag)),
    rack,
    bag.length,
    leaveValues,
  );
  return leaveValues[fullMask(rack)]!;
}

test('every leave of a rack is worth its tiles, its pairs and its shape', () => {
  const table = WEIGHTS.english;
  const rack = rackOf(alphabet, [...'QE?EURS']);
  const leaveValues = new Float64Array(128);
  fillLeaveValues(table, alphabet, rack, leaveValues);
  for (const [mask, found] of leaveValues.entries()) {
    const kinds = tilesIn(rack, mask).map(kindOf);
    const vowels = tilesIn(rack, mask).filter((tile) => isVowel(alphabet, tile)).length;
    const pairs = kinds.flatMap((kind, index) => kinds.slice(index + 1).map((other) => pairWeight(table, kind, other)));
    const shape = table.shapes[vowels]![kinds.filter((kind) => kind > 0).length - vowels]!;
    expect(found).toBeCloseTo(sum(kinds.map((kind) => table.tiles[kind]!)) + sum(pairs) + shape);
  }
});

test.each([
  ['?', 'S'],
  ['S', 'T'],
  ['QU', 'QV'],
  ['ERS', 'III'],
  ['ING', 'NGG'],
])('%s is a better leave than %s', (better, worse) => {
  expect(leaveValueOf(better)).toBeGreaterThan(leaveValueOf(worse));
});

test('a bag of vowels makes consonants the better leave, and a bag of consonants vowels', () => {
  const lead = (bag: string) => leaveValueOf('NRT', 'english', [...bag]) - leaveValueOf('AEI', 'english', [...bag]);
  expect(lead('AAEEIIOOUT')).toBeGreaterThan(0);
  expect(lead('DGLNRTTBME')).toBeLessThan(0);
});

test.each(LANGUAGES)('%s has weights of its own', (language) => {
  expect(WEIGHTS[language].tiles).toHaveLength(TILE_SETS[language].letters.length + 1);
  expect(WEIGHTS[language].openings).toHaveLength(OPENING_WEIGHTS);
  expect(leaveValueOf('?', language)).toBeGreaterThan(15);
  expect(leaveValueOf('QV', language)).toBeLessThan(-5);
});
