import { sum } from '../../../shared/base/lists.ts';
import type { PartOfSpeech } from '../../../shared/dictionary/meaning.ts';
import { MOST_SENSES, type Definition, type Headwords } from './headwords.ts';
import { EVERYDAY_SENSES } from './own/everyday-senses.ts';
import { FUNCTION_WORDS } from './own/function-words.ts';
import { NEWER_DEFINITIONS } from './own/newer-words.ts';
import { PLAYERS_WORDS } from './own/players-words.ts';
import { TWO_LETTER_WORDS } from './own/two-letter-words.ts';

const PARTS: Readonly<Record<string, PartOfSpeech>> = {
  n: 'noun',
  v: 'verb',
  aux: 'auxiliary verb',
  adj: 'adjective',
  adv: 'adverb',
  pron: 'pronoun',
  det: 'determiner',
  prep: 'preposition',
  conj: 'conjunction',
  int: 'interjection',
};

/** A line is a word, or several spellings with commas between, then a part of speech and a gloss: `ax,axe n. a tool`. */
export function ownDefinitions(): { word: string; part: PartOfSpeech; gloss: string }[] {
  return [TWO_LETTER_WORDS, FUNCTION_WORDS, NEWER_DEFINITIONS, PLAYERS_WORDS, EVERYDAY_SENSES]
    .flatMap((text) => text.trim().split('\n'))
    .flatMap((line) => {
      const [, words = '', short = '', gloss = ''] = /^([a-z,]+) ([a-z]+)\. (.+)$/.exec(line) ?? [];
      const part = PARTS[short];
      if (!part) throw new Error(`This is no definition: ${line}`);
      return words.split(',').map((word) => ({ word, part, gloss }));
    });
}

/** Our senses go before WordNet's, in the order in which they are written. */
export function withOwnDefinitions(wordNet: Headwords): Headwords {
  const headwords = new Map(wordNet);
  for (const { word, part, gloss } of ownDefinitions().reverse()) {
    const readings = headwords.get(word)?.filter(({ isUnfit }) => !isUnfit) ?? [];
    const others = readings.find((other) => other.part === part)?.senses ?? [];
    const senses = [{ gloss, example: null }, ...others].slice(0, MOST_SENSES);
    const own: Definition = { part, weight: sum(readings.map(({ weight }) => weight)), senses, isOwn: true };
    headwords.set(word, [own, ...readings.filter((other) => other.part !== part)]);
  }
  return headwords;
}
