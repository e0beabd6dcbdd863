import { expect, test } from 'vitest';
import { gcgOf, importedView, JOG } from '../../../shared/formats/gcg/testing/samples.ts';
import { describeFinalSums, describeLine } from './printed-lines.ts';

const game = importedView(
  gcgOf(
    ...[JOG, '>al: (challenge) +5 27', '>bo: S 8G ...S +12 12'],
    ...['>bo: (QI) +11 23', '>al: QI (QI) -11 16', '>bo: (time) -10 13'],
  ),
);

test('a challenge bonus is named beside its play', () => {
  expect(game.turns.map(describeLine)).toEqual(['8G JOG, with challenge bonus +5', '8G JOGS']);
});

test('the last row gives the points for going out, for tiles left and for overtime', () => {
  expect([0, 1].map((seat) => describeFinalSums(game.result!, seat))).toEqual([
    'Left QI −11',
    'Went out +11, Overtime −10',
  ]);
});
