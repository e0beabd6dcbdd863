import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { DEFAULT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import type { DictionaryQuestion } from '../../../shared/protocol/dictionary.ts';
import { parseAnswer, parseHostMessage } from '../../../shared/protocol/host-messages.ts';
import type { Question } from '../../../shared/protocol/questions.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

/** Every answer is also put through the check that a visitor's page would give it. */
async function ask(client: DirectClient, question: Question): Promise<unknown> {
  client.sendRaw({ type: 'ask', number: 1, question });
  await setImmediate();
  const message = client.protocol.received.at(-1);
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

test('a page can ask which words are rude, in their own language', async () => {
  const ann = newHouse().guest('Ann');
  const words = ['SHIT', 'CON', 'CAT', '<b>', ''];
  expect(await ask(ann, { about: 'rude-words', words, language: 'english' })).toEqual(['SHIT']);
  expect(await ask(ann, { about: 'rude-words', words: ['CON', 'CHAT'], language: 'french' })).toEqual(['CON']);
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
  ann.sendRaw({ type: 'judge', number: 2, line: 'zzy', naming: false, table });
  await setImmediate();
  expect(ann.protocol.received.at(-1)).toMatchObject({ answer: { value: { good: true } } });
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

const SPANISH_WORDS = wordListOf('spanish', 'Pocas', ['año', 'camión', 'chico']);

function askJudge(client: DirectClient, line: string, naming = false) {
  client.sendRaw({ type: 'judge', number: 7, line, naming });
  const message = client.protocol.received.at(-1);
  expect(parseHostMessage(message)).toEqual(message);
  if (message?.type !== 'ruling' || message.number !== 7) throw new Error('No ruling came');
  return message.answer.ok ? message.answer.value : message.answer.refusal.code;
}

test.each([
  { line: ' Año, CAMION.  chico camión', words: ['AÑO', 'CAMION', 'CHICO'], good: true },
  { line: 'ano chico', words: ['ANO', 'CHICO'], good: false },
  { line: 'chico 4', words: ['CHICO', '4'], good: false },
])('"$line" gets one verdict, which names no word', ({ line, ...verdict }) => {
  expect(askJudge(newHouse({ words: SPANISH_WORDS }).guest('Ann'), line)).toEqual({
    ...verdict,
    named: [],
    list: 'Pocas',
  });
});

test('the bad words are named on request, and an empty line is refused', () => {
  const ann = newHouse({ words: SPANISH_WORDS }).guest('Ann');
  expect(askJudge(ann, 'ano chico xx', true)).toMatchObject({ good: false, named: ['ANO', 'XX'] });
  expect(askJudge(ann, ' , ')).toBe('nothing-to-judge');
});

test('the judge is shut to a player until their game has been put aside for ten minutes', () => {
  const { home, olga, ann, ben, table } = twoPlayerGame();
  ann.watch({ at: 'judge' });
  expect(askJudge(ann, 'zzz')).toBe('dictionary-shut');
  expect(askJudge(olga, 'zzz')).toMatchObject({ good: true });

  ben.must({ type: 'pause', table });
  expect(askJudge(ann, 'zzz')).toBe('dictionary-shut');
  ben.watch({ at: 'home' });
  expect(askJudge(ann, 'zzz')).toBe('dictionary-shut');
  expect([ann, olga].map(({ view }) => view.house.mayLookUp)).toEqual([false, true]);

  home.wait(10 * 60);
  expect(ann.view.house.mayLookUp).toBe(true);
  expect(askJudge(ann, 'zzz')).toMatchObject({ good: true });
  ben.watch({ at: 'table', table });
  expect(askJudge(ann, 'zzz')).toBe('dictionary-shut');
});

test.each([
  { kind: 'scrabble', options: { ...PRESETS.family, starter: 0 }, shut: false },
  { kind: 'bananagrams', options: DEFAULT_OPTIONS, shut: true },
  { kind: 'bananagrams', options: { ...DEFAULT_OPTIONS, checking: 'live' }, shut: false },
] as const)('the rules decide: $kind, shut $shut', ({ kind, options, shut }) => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  ann.must({ type: 'start', table: home.openTable([ann, ben], options, kind) });
  expect(askJudge(ben, 'zzz') === 'dictionary-shut').toBe(shut);
});

test('the judge gives a question the verdict that it gives a `judge` message', () => {
  const ann = newHouse({ words: SPANISH_WORDS }).guest('Ann');
  const value = askJudge(ann, 'ano chico', true);
  ann.sendRaw({ type: 'ask', number: 8, question: { about: 'judge', line: 'ano chico', naming: true } });
  expect(ann.protocol.received.at(-1)).toEqual({ type: 'answer', number: 8, answer: { ok: true, value } });
});
