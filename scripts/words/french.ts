import { splitWords, wordsFrom } from './word-packages.ts';

/** Model-labelled. Symbols that are also words (AS, HA, MA) stay. */
const FRENCH_EXCLUSIONS = {
  unitSymbols: splitWords('cc cg cl cm dg dl dm kg km mg ms ph'),
  abbreviations: splitWords('cf ch dép div etc fig réf'),
};

/** Hyphenated entries need no rule here: no tiles spell them. */
export function frenchWords(): string[] {
  const excluded = new Set(Object.values(FRENCH_EXCLUSIONS).flat());
  return wordsFrom('an-array-of-french-words').filter((word) => !excluded.has(word));
}
