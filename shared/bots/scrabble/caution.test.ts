import { expect, test } from 'vitest';
import { boardWith } from '../../scrabble/testing/table.ts';
import { rankByDefence } from './caution.ts';
import { choiceFor } from './choices.ts';
import { twoPlayerSetup } from './match.ts';
import { candidatesByEquity, evaluate } from './options.ts';
import { positionOf } from './position.ts';
import { listOf } from './testing/tools.ts';

test('gives up a little value so as not to put a hook on a triple word', () => {
  const list = listOf('ZAP ZAG ZAGS ZAGE');
  const known = { setup: twoPlayerSetup(list), board: boardWith(['8L ZA']), rack: [...'PG'], bagSize: 80 };
  const prospect = evaluate(positionOf(known, list));
  const plays = [...candidatesByEquity(prospect)].filter(({ play }) => play !== null);
  expect(choiceFor(prospect, plays[0]!)).toMatchObject({ word: 'ZAG' });
  expect(choiceFor(prospect, rankByDefence(prospect, plays)[0]!)).toMatchObject({ word: 'ZAP' });
});
