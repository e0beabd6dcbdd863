import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { parseHostMessage } from '../../../shared/protocol/foreign.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { newHouse, twoPlayerGame } from '../testing/evening.ts';
import type { DirectClient } from '../testing/line-page.ts';

const SPANISH_WORDS = wordListOf('spanish', 'Pocas', ['año', 'camión', 'chico']);

function askJudge(page: DirectClient, line: string, naming = false) {
  page.sendRaw({ type: 'judge', number: 7, line, naming });
  const message = page.protocol.received.at(-1);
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
