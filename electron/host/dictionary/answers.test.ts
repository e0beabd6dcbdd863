import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { DictionaryQuestion } from '../../../shared/protocol/dictionary.ts';
import { parseAnswer } from '../../../shared/protocol/foreign.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { newHouse, twoPlayerGame } from '../testing/evening.ts';
import type { DirectClient } from '../testing/line-page.ts';

/** Every answer is also put through the check that a visitor's page would give it. */
async function ask(page: DirectClient, question: DictionaryQuestion): Promise<unknown> {
  page.sendRaw({ type: 'ask', number: 1, question });
  await setImmediate();
  const message = page.protocol.received.at(-1);
  if (message?.type !== 'answer') throw new Error('No answer came');
  if (!message.answer.ok) return message.answer.refusal.code;
  expect(parseAnswer(question, message.answer.value)).toEqual(message.answer.value);
  return message.answer.value;
}

const EVERY_KIND: DictionaryQuestion[] = [
  { about: 'word', word: 'zzz' },
  { about: 'anagrams', letters: 'zzz' },
  { about: 'pattern', pattern: 'z*' },
  { about: 'two-letter-words' },
];

test('all 127 two-letter words have a meaning', async () => {
  const words = await ask(newHouse().guest('Ann'), { about: 'two-letter-words', list: 'english' });
  expect(words).toEqual(Array(127).fill({ faces: expect.any(Array), gloss: expect.any(String) }));
});

test('French has no meanings, not even for a word that English shares, and German no words', async () => {
  const ann = newHouse().guest('Ann');
  expect(await ask(ann, { about: 'word', word: 'pain', list: 'french' })).toMatchObject({ good: true, meanings: [] });
  expect(await ask(ann, { about: 'word', word: 'brot', list: 'german' })).toBe('no-word-list');
  expect(await ask(ann, { about: 'word', word: 'brot', list: 'dutch' })).toBe('no-such-list');
});

test('a list’s own definitions are given beside the built-in ones', async () => {
  const words = {
    ...wordListOf('english', 'Club', ['cat', 'qi']),
    definitions: new Map([['QI', '<i>chi</i> [n -S]']]),
  };
  const ann = newHouse({ words }).guest('Ann');
  expect(await ask(ann, { about: 'word', word: 'qi' })).toMatchObject({
    list: 'Club',
    own: '<i>chi</i> [n -S]',
    meanings: [{ part: 'noun' }],
  });
  expect(await ask(ann, { about: 'two-letter-words' })).toEqual([{ faces: ['Q', 'I'], gloss: '<i>chi</i> [n -S]' }]);
  expect(await ask(ann, { about: 'word', word: 'dog' })).toMatchObject({ good: false, own: null });
});

test('a word that a table has voted in is in that table’s dictionary, and no other', async () => {
  const { ann, ben, table } = twoPlayerGame({ ...PRESETS.family, starter: 0 });
  ann.must({ type: 'propose-word', table, seat: 0, word: 'zzy', forGood: false });
  ben.must({ type: 'vote', table, vote: ben.table.vote!.id, agree: true });
  expect(await ask(ann, { about: 'word', word: 'zzy', table })).toMatchObject({ good: true, ruling: 'added' });
  expect(await ask(ann, { about: 'word', word: 'zzz', table })).toMatchObject({ good: true, ruling: null });
  expect(await ask(ann, { about: 'pattern', pattern: 'zz?', table })).toMatchObject({ total: 2 });
  expect(await ask(ann, { about: 'pattern', pattern: 'zz?' })).toMatchObject({ total: 1 });
});

test('every kind of question is shut to a seat without look-ups, whichever list it names', async () => {
  const { olga, ann } = twoPlayerGame();
  for (const question of EVERY_KIND) {
    expect(await ask(ann, { ...question, list: 'english' })).toBe('dictionary-shut');
    expect(await ask(olga, question)).toBeTypeOf('object');
  }
});
