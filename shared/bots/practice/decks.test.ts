import { expect, test } from 'vitest';
import type { Language } from '../../words/alphabet.ts';
import { lexiconOf, type Lexicon } from '../../words/lexicon.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import { wordListOf } from '../../words/word-list.ts';
import { decksOf, waysToDraw } from './decks.ts';
import { markWordCard, wordCard } from './word-cards.ts';

function lexicon(words: string, rude = '', language: Language = 'english'): Lexicon {
  const listOf = (text: string) => wordListOf(language, 'Few', text.split(' '));
  return lexiconOf(listOf(`${words} ${rude}`), { rude: listOf(rude).graph, everyday: [] });
}

const FEW = lexicon('AT AN AS QI CAT BAT HAT QAT QUIT RETAINS NASTIER JUKEBOX PIZZAZZ', 'RAT SWEARED');

test.each([
  { word: 'Q', ways: 3, why: 'the Q or either blank' },
  { word: 'QI', ways: 9 + 2 * 9 + 2 + 1, why: 'no blank, one for either letter, or both' },
  { word: 'ZZZ', ways: 1, why: 'the Z and both blanks' },
  { word: 'ZZZZ', ways: 0, why: 'there are too few' },
])('$word can be drawn in $ways ways: $why', ({ word, ways }) => {
  expect(waysToDraw(word.split(''), TILE_SETS.english)).toBe(ways);
});

test('each deck is in the order worth learning, with no card that is rude or cannot be drawn', () => {
  expect(decksOf(FEW)).toEqual({
    'two-letter-words': ['Q ?', 'A ?'],
    'q-without-u': ['I Q', 'A Q T'],
    hooks: ['? A T'],
    bingos: ['A E I N R S T', 'B E J K O U X'],
  });
});

test('a Spanish CH is one tile, and a list with no such word has an empty deck', () => {
  const decks = decksOf(lexicon('CHE CHA OCHO QUE', '', 'spanish'));
  expect(decks).toMatchObject({ 'two-letter-words': ['CH ?'], 'q-without-u': [], bingos: [] });
});

test.each([
  { id: '? A T', letters: 'BCHQ', grade: 'right', why: 'all four' },
  { id: '? A T', letters: 'BCHQR', grade: 'right', why: 'a rude word is no mistake' },
  { id: '? A T', letters: 'BCH', grade: 'nearly', why: 'one is missing' },
  { id: '? A T', letters: 'BCHQZ', grade: 'nearly', why: 'one is wrong' },
  { id: '? A T', letters: 'BBBB', grade: 'wrong', why: 'a letter counts once' },
  { id: '? A T', letters: 'ABCDEFGHIJKLMNOPQ', grade: 'wrong', why: 'guessing everything' },
  { id: 'A E I N R S T', letters: 'NASTIER', grade: 'right', why: 'any one anagram will do' },
  { id: 'A E I N R S T', letters: 'STAINER', grade: 'wrong', why: 'it is not in this list' },
  { id: 'A E I N R S T', letters: 'JUKEBOX', grade: 'wrong', why: 'those are other tiles' },
  { id: 'A E I N R S T', letters: '', grade: 'wrong', why: 'giving up' },
])('$letters for $id is $grade: $why', ({ id, letters, grade }) => {
  const marking = markWordCard(wordCard(id.includes('?') ? 'hooks' : 'bingos', id, FEW)!, letters.split(''), FEW);
  expect(marking.grade).toBe(grade);
  expect(JSON.stringify(marking)).not.toContain('["R","A","T"]');
});

test.each(['', '? ?', 'R E T A I N S', 'A D E E R S W', 'A ?', '1 2 3 4 5 6 7'])('"%s" is no bingo card', (id) => {
  expect(wordCard('bingos', id, FEW)).toBeUndefined();
});
