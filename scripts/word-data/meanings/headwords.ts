import type { PartOfSpeech, Sense } from '../../../shared/dictionary/meaning.ts';

/** Of one word as one part of speech. The rest are seldom what a player is after. */
export const MAX_SENSES = 4;

/** A word as one part of speech. `weight` is how often it is met, by WordNet's counts in tagged text. */
export interface Definition {
  readonly part: PartOfSpeech;
  readonly weight: number;
  readonly senses: readonly Sense[];
  /** Its senses are slurs or adult slang, kept only because WordNet has no other for the word. */
  readonly isUnfit?: boolean;
  /** It is one of our own, and so comes first whatever its weight. */
  readonly isOwn?: boolean;
}

/** By the word, in lower case. */
export type Headwords = Map<string, readonly Definition[]>;

export function definitionOf(headwords: Headwords, word: string, part: PartOfSpeech): Definition | undefined {
  return headwords.get(word)?.find((definition) => definition.part === part);
}

export function addTo<Item>(map: Map<string, readonly Item[]>, key: string, item: Item): void {
  map.set(key, [...(map.get(key) ?? []), item]);
}
