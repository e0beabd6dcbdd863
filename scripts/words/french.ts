import { listed, wordsFrom } from './word-packages.ts';

/** Model-labelled. Symbols that are also words (AS, HA, MA) stay. */
const EXCLUSIONS = {
  unitSymbols: listed('cc cg cl cm dg dl dm kg km mg ms ph'),
  abbreviations: listed('cf ch dép div etc fig réf'),
};

/** Hyphenated entries need no rule here: no tiles spell them. */
export function frenchWords(): string[] {
  const excluded = new Set(Object.values(EXCLUSIONS).flat());
  return wordsFrom('an-array-of-french-words').filter((word) => !excluded.has(word));
}
