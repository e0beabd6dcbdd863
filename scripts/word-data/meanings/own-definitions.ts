import { readFileSync } from 'node:fs';
import { sum } from '../../../shared/base/lists.ts';
import type { PartOfSpeech } from '../../../shared/dictionary/meaning.ts';
import { MAX_SENSES, type Definition, type Headwords } from './headwords.ts';

/** In `own/`. Where two define a word, the earlier comes first. */
const FILES = ['two-letter-words', 'function-words', 'newer-words', 'players-words', 'everyday-senses'];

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
  return FILES.flatMap((name) =>
    readFileSync(new URL(`own/${name}.txt`, import.meta.url), 'utf8')
      .trim()
      .split('\n'),
  )
    .filter((line) => !line.startsWith('#'))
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
    const definitions = headwords.get(word)?.filter(({ isUnfit }) => !isUnfit) ?? [];
    const others = definitions.find((other) => other.part === part)?.senses ?? [];
    const senses = [{ gloss, example: null }, ...others].slice(0, MAX_SENSES);
    const own: Definition = { part, weight: sum(definitions.map(({ weight }) => weight)), senses, isOwn: true };
    headwords.set(word, [own, ...definitions.filter((other) => other.part !== part)]);
  }
  return headwords;
}
