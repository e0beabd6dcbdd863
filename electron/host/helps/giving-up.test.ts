import { expect, test } from 'vitest';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { act, againstComputers, bananas, bunchOn } from '../testing/company.ts';

const words = wordListOf('english', 'Hopeless', ['ZZZZZ']);

test.each(['equal-shares', 'cooperative'] as const)(
  'in %s, computers that are stuck wait for a person, and end the game once that person has left',
  async (way) => {
    const { home, ann } = againstComputers('bananagrams', bananas({ way }), ['lightning', 'lightning'], { words });
    await home.pass(45);
    expect(bunchOn(ann).players.map(({ out }) => out)).toEqual([null, null, null]);
    ann.must(act(ann, { type: 'leave' }));
    await home.pass(600, () => ann.table.status === 'ended');
    expect(ann.table.status).toBe('ended');
  },
);
