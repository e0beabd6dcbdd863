import { expect, test } from 'vitest';
import { spell, type Language } from '../../../shared/words/alphabet.ts';
import { wordListOf, type WordList } from '../../../shared/words/word-list.ts';
import { isRude, vocabularyOf } from './vocabulary.ts';
import { builtInList } from './lists.ts';

const english = builtInList('english');

function held(list: WordList, words: string): string {
  return words
    .split(' ')
    .filter((word) => list.has(spell(word, list.graph.alphabet)!))
    .join(' ');
}

test('an easy opponent knows only everyday words, and people keep the whole list', () => {
  const words = 'house banana walrus qi zax';
  expect(held(vocabularyOf(english, 10), words)).toBe('house');
  expect(held(vocabularyOf(english, 20), words)).toBe('house banana');
  expect(held(vocabularyOf(english, 35), words)).toBe('house banana walrus');
  expect(held(vocabularyOf(english, null), words)).toBe(words);
});

test.each<{ language: Language; rude: string; harmless: string }>([
  {
    language: 'english',
    rude: 'fuck fucked shits shittier cunts bitching asses gypped jewed wogs spazzes darkies whoring crap poofters lezzes',
    harmless: 'pawn cockpit cumin analyst assess testing pudding spices hoes title scrap grape therapist shiitake con',
  },
  {
    language: 'french',
    rude: 'con connasses emmerderions merdes putes nègres',
    harmless: 'mettre queue poche gros chien',
  },
  { language: 'spanish', rude: 'puta jodiendo mierdas maricones coño', harmless: 'comer leche pico año cono pollo' },
])('in $language, a computer knows no slur or obscenity in any inflection', ({ language, rude, harmless }) => {
  const list = builtInList(language);
  expect(held(list, rude)).toBe(rude);
  for (const commonness of [10, 35, null]) expect(held(vocabularyOf(list, commonness), rude)).toBe('');
  expect(held(vocabularyOf(list, null), harmless)).toBe(harmless);
  const flagged = `${rude} ${harmless}`
    .split(' ')
    .filter((word) => isRude(spell(word, list.graph.alphabet)!, language));
  expect(flagged.join(' ')).toBe(rude);
});

test('where words have no ranking, a gentle level keeps to short ones', () => {
  expect(held(vocabularyOf(builtInList('french'), 10), 'maison maisonnette')).toBe('maison');
});

test('a short imported list is used whole, less its rude words, even those that no built-in list has', () => {
  const own = wordListOf('english', 'Ours', ['zax', 'house', 'clusterfucks']);
  expect(vocabularyOf(own, 10).hash).toBe(wordListOf('english', 'Clean', ['zax', 'house']).hash);
});
