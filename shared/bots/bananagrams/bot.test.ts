import { describe, expect, test } from 'vitest';
import type { Way } from '../../bananagrams/constants.ts';
import { withPendingMoves, wordsOf } from '../../bananagrams/layout.ts';
import type { Layout, Move } from '../../bananagrams/model.ts';
import { PACE_IDS } from '../../bananagrams/paces.ts';
import { split } from '../../bananagrams/testing/table.ts';
import { seededRandom } from '../../base/random.ts';
import { lexiconOf } from '../../words/lexicon.ts';
import { wordListOf } from '../../words/word-list.ts';
import type { BotDeps } from '../common/bot.ts';
import { bananagramsBot } from './bot.ts';

function depsOf(rude: readonly string[]): BotDeps {
  const usage = { rude: wordListOf('english', 'Rude', rude).graph, everyday: [] };
  const lexicon = lexiconOf(wordListOf('english', 'Few', ['ACT', 'CAT']), usage);
  return { lexicon, random: seededRandom(1), elapsed: () => 0 };
}

/** With no dump to fall back on. */
function viewHolding(way: Way, letters: string) {
  const layout: Layout = { hand: Array.from(letters, (face, id) => ({ id, face })), grid: [] };
  return { ...split({ way }).view(0), layout, canDump: false };
}

function wordsAfter(layout: Layout, moves: readonly Move[]): string[] {
  return wordsOf(withPendingMoves(layout, moves)).map(({ text }) => text);
}

describe.each([
  { rude: ['CAT'], words: ['ACT'] },
  { rude: ['ACT'], words: ['CAT'] },
  { rude: ['ACT', 'CAT'], words: [] },
])('where $rude is rude', ({ rude, words }) => {
  test.each([
    { who: 'a racer', way: 'classic', letters: 'TAC', people: [1] },
    { who: 'a helper', way: 'cooperative', letters: 'TACQ', people: [1] },
    { who: 'a helper with nobody to help', way: 'cooperative', letters: 'TAC', people: [] },
  ] as const)('$who never lays it, at any pace', ({ way, letters, people }) => {
    const view = viewHolding(way, letters);
    for (const level of PACE_IDS) {
      const plan = bananagramsBot.plan({ view, seat: 0, level, people }, depsOf(rude));
      const moves = plan.flatMap(({ command }) => (command?.type === 'move' ? [command.tiles] : []));
      expect(wordsAfter(view.layout, moves)).toEqual(words);
    }
  });

  test('a hint never offers it', () => {
    const view = viewHolding('classic', 'TAC');
    const { hint } = bananagramsBot.findHint(view, 0, depsOf(rude))!;
    expect(wordsAfter(view.layout, hint.kind === 'move' ? [hint.move] : [])).toEqual(words);
  });
});
