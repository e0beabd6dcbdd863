import type { StoredMeaning } from '../../../electron/host/questions/meanings.ts';
import { derivedFrom, respelt } from './derivations.ts';
import { addTo, definitionOf, type Definition, type Headwords } from './headwords.ts';
import { borrowedInflectionsOf, inflectionsOf, type WordLookup } from './inflections.ts';
import { withOwnDefinitions } from './own-definitions.ts';
import { definitionsOf } from './sense-ranking.ts';
import { wordNetSenses, type WordSense } from './wordnet.ts';

/**
 * An inflection comes before a word's own meaning only if its stem is this many times as common: WON, but not ROSE.
 * A plural is seldom anything else, and needs less.
 */
const STEM_DISCOUNT = { plural: 2, other: 20 };

type WeightedMeaning = StoredMeaning & Pick<Definition, 'weight' | 'isOwn' | 'isUnfit'>;

/** The words with a meaning of their own, and those that are inflections of them. A word may be both. */
class Entries implements WordLookup {
  readonly headwords: Headwords;
  readonly #inflections = new Map<string, readonly WeightedMeaning[]>();
  readonly #listed: ReadonlySet<string>;

  constructor(headwords: Headwords, listed: ReadonlySet<string>) {
    this.headwords = headwords;
    this.#listed = listed;
    for (const stem of headwords.keys()) this.#inflect(stem);
  }

  readonly isWord: WordLookup['isWord'] = (word) => this.#listed.has(word);

  readonly isHeadword: WordLookup['isHeadword'] = (word, part) =>
    part ? definitionOf(this.headwords, word, part) !== undefined : this.headwords.has(word);

  /** Gives a listed word a meaning, unless a surer source has given it one. */
  fill(word: string, definitions: readonly Definition[] | undefined): void {
    if (!definitions || !this.#lacks(word)) return;
    this.headwords.set(word, definitions);
    this.#inflect(word);
  }

  /** The last resort: it leads to the stem's senses as another part of speech. */
  borrowInflections(): void {
    for (const [stem, definitions] of this.headwords) {
      for (const { part } of definitions) {
        for (const [word, form] of borrowedInflectionsOf(stem, part, this)) {
          if (this.#lacks(word)) addTo(this.#inflections, word, { part, stem, form, weight: 0 });
        }
      }
    }
  }

  stored(): Map<string, StoredMeaning[]> {
    const words = new Set([...this.headwords.keys(), ...this.#inflections.keys()]);
    return new Map([...words].map((word) => [word, this.#meaningsOf(word)]));
  }

  /** Ours first, in the order in which they were written, and then the rest by weight. */
  #meaningsOf(word: string): StoredMeaning[] {
    const all: WeightedMeaning[] = [...(this.headwords.get(word) ?? []), ...(this.#inflections.get(word) ?? [])];
    const rest = all.filter(({ isOwn }) => !isOwn).sort((a, b) => b.weight - a.weight);
    return [...all.filter(({ isOwn }) => isOwn), ...rest].map(({ weight, isOwn, isUnfit, ...stored }) => stored);
  }

  #lacks(word: string): boolean {
    return this.isWord(word) && !this.headwords.has(word) && !this.#inflections.has(word);
  }

  #inflect(stem: string): void {
    for (const { part, weight } of this.headwords.get(stem) ?? []) {
      for (const [word, form] of inflectionsOf(stem, part, this)) {
        const discount = STEM_DISCOUNT[form === 'plural' ? form : 'other'];
        addTo(this.#inflections, word, { part, stem, form, weight: weight / discount });
      }
    }
  }
}

/** What each word means, by its lower-case spelling. `words` is the built-in list, and `rude` its slurs and oaths. */
export function englishMeanings(words: readonly string[], rude: readonly string[]): Map<string, StoredMeaning[]> {
  const rudeWords = new Set(rude);
  const senses = wordNetSenses();
  const headwordsOf = (isWanted: (sense: WordSense) => boolean): Headwords => {
    const byWord = new Map<string, readonly WordSense[]>();
    for (const sense of senses.filter(isWanted)) addTo(byWord, sense.word.toLowerCase().replace(/[-_]/, ''), sense);
    return new Map([...byWord].map(([word, own]) => [word, definitionsOf(own, (other) => rudeWords.has(other))]));
  };

  const entries = new Entries(withOwnDefinitions(headwordsOf(isPlainWord)), new Set(words));
  for (const [word, definitions] of headwordsOf(isCompound)) entries.fill(word, definitions);
  for (const word of words) entries.fill(word, respelt(word, entries.headwords));
  // This also meets the words that it adds, and so gets from HURRIED by UNHURRIED to UNHURRIEDLY.
  for (const stem of entries.headwords.keys()) {
    for (const [word, definition] of derivedFrom(stem, entries.headwords, entries)) entries.fill(word, [definition]);
  }
  for (const [word, definitions] of headwordsOf(isCapitalised)) entries.fill(word, definitions);
  entries.borrowInflections();
  return entries.stored();
}

function isPlainWord({ word }: WordSense): boolean {
  return /^[a-z]{3,}$/.test(word);
}

/** Two words that the list may write as one. A verb with a space, such as SIGN UP, would be a noun without it. */
function isCompound({ word, synset }: WordSense): boolean {
  return /^[a-z]+-[a-z]{2,}$/.test(word) || (/^[a-z]{3,}_[a-z]{3,}$/.test(word) && synset.part === 'noun');
}

/**
 * A kind of thing that WordNet gives a capital, such as a breed or a dance. Never one person or place, and never a short
 * word, since a word that the list holds is seldom that name or abbreviation.
 */
function isCapitalised({ word, synset }: WordSense): boolean {
  return /^[A-Z][a-z]{4,}$/.test(word) && !synset.pointers.some((pointer) => pointer.startsWith('@i'));
}
