import { expect, test } from 'vitest';
import { boardWith } from '../../scrabble/testing/table.ts';
import { withCaution } from './caution.ts';
import { choiceFor } from './choices.ts';
import { duelSetup } from './match.ts';
import { optionsOf, prospectOf } from './options.ts';
import { positionOf } from './position.ts';
import { listOf } from './testing/tools.ts';

test('gives up a little value so as not to put a hook on a triple word', () => {
  const list = listOf('ZAP ZAG ZAGS ZAGE');
  const known = { setup: duelSetup(list), board: boardWith(['8L ZA']), rack: [...'PG'], bagSize: 80 };
  const prospect = prospectOf(positionOf(known, list));
  const plays = [...optionsOf(prospect)].filter(({ play }) => play !== null);
  expect(choiceFor(prospect, plays[0]!)).toMatchObject({ word: 'ZAG' });
  expect(choiceFor(prospect, withCaution(prospect, plays)[0]!)).toMatchObject({ word: 'ZAP' });
});
