import { expect, test } from 'vitest';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { act, againstComputers, bananagramsOn, bananagramsOptions } from '../testing/company.ts';

const words = wordListOf('english', 'Hopeless', ['ZZZZZ']);

test.each(['equal-shares', 'cooperative'] as const)(
  'in %s, computers that are stuck wait for a person, and end the game once that person has left',
  async (way) => {
    const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way }), ['lightning', 'lightning'], {
      words,
    });
    await home.waitWithJobs(45);
    expect(bananagramsOn(ann).players.map(({ out }) => out)).toEqual([null, null, null]);
    ann.must(act(ann, { type: 'leave' }));
    await home.waitWithJobs(600, () => ann.table.status === 'ended');
    expect(ann.table.status).toBe('ended');
  },
);
