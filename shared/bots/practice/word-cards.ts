// A card of a word drill is named by its tiles, with a blank for a gap: "? A T", or "A E I N R S T". The names are saved.
import { anagramsOf } from '../../dictionary/search.ts';
import type { CardGrade, WordDrill } from '../../protocol/practice.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { BLANK } from '../../words/tile-sets.ts';
import { MAX_LETTERS } from '../../words/word-graph.ts';

export type Word = readonly Face[];
type Words = Pick<Lexicon, 'list' | 'isRude'>;

export const LONGEST_HOOKED = 4;

/** The share of a gap's letters that must be right for "nearly". A wrong letter cancels a right one. */
const NEARLY = 2 / 3;

export interface WordCard {
  readonly kind: 'gap' | 'anagram';
  readonly tiles: Word;
  /** None is rude, and there is at least one. */
  readonly answers: readonly Word[];
}

export interface WordMarking {
  readonly grade: CardGrade;
  readonly words: readonly { readonly faces: Word; readonly found: boolean }[];
  readonly notWords: readonly Word[];
}

export function cardId(tiles: Word): string {
  return tiles.join(' ');
}

export function anagramId(word: Word): string {
  return cardId(word.toSorted());
}

export function isQWithoutU(word: Word): boolean {
  return word.includes('Q') && !word.includes('U') && word.length <= RACK_SIZE;
}

/** Nothing if the drill has no such card in this list. */
export function wordCard(drill: WordDrill, id: string, { list, isRude }: Words): WordCard | undefined {
  const tiles = id.split(' ');
  const { alphabet } = list.graph;
  const letters = tiles.filter((tile) => tile !== BLANK);
  if (!letters.every((letter) => alphabet.includes(letter)) || !fits(drill, tiles, letters)) return undefined;

  const kind = tiles.includes(BLANK) ? 'gap' : 'anagram';
  const words =
    kind === 'gap'
      ? alphabet.map((letter) => filled(tiles, letter)).filter(list.has)
      : anagramsOf(list.graph, tiles).words.flatMap(({ faces }) => (faces.length === tiles.length ? [faces] : []));
  const answers = words.filter((word) => !isRude(word)).slice(0, MAX_LETTERS);
  return answers.length > 0 ? { kind, tiles, answers } : undefined;
}

function fits(drill: WordDrill, tiles: Word, letters: Word): boolean {
  const gaps = tiles.length - letters.length;
  const isAnagram = gaps === 0 && anagramId(tiles) === cardId(tiles);
  switch (drill) {
    case 'two-letter-words':
      return gaps === 1 && tiles.length === 2 && tiles[1] === BLANK;
    case 'hooks':
      return gaps === 1 && letters.length <= LONGEST_HOOKED && [tiles[0], tiles.at(-1)].includes(BLANK);
    case 'q-without-u':
      return isAnagram && isQWithoutU(tiles);
    case 'bingos':
      return isAnagram && tiles.length === RACK_SIZE;
  }
}

function filled(tiles: Word, letter: Face): Word {
  return tiles.map((tile) => (tile === BLANK ? letter : tile));
}

/** A gap wants every letter, and an anagram any one word. A rude word is never asked for or shown, but is no mistake. */
export function markWordCard({ kind, tiles, answers }: WordCard, letters: Word, { list }: Words): WordMarking {
  const anagram = anagramId(letters) === cardId(tiles) ? [letters] : [];
  const made = kind === 'gap' ? [...new Set(letters)].map((letter) => filled(tiles, letter)) : anagram;
  const words = answers.map((faces) => ({ faces, found: made.some((word) => cardId(word) === cardId(faces)) }));
  const notWords = made.filter((word) => !list.has(word));

  const found = words.filter((word) => word.found).length;
  const share = kind === 'gap' ? (found - notWords.length) / answers.length : made.length - notWords.length;
  return { grade: share === 1 ? 'right' : share >= NEARLY ? 'nearly' : 'wrong', words, notWords };
}
