// For words that nothing defines, but that are plainly another word respelt, or made from one by an affix.
import type { PartOfSpeech } from '../../../shared/dictionary/meaning.ts';
import { definitionOf, type Definition, type Headwords } from './headwords.ts';
import { withEnding, type WordLookup } from './inflections.ts';

/** British and American spellings, either way about. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/([iy])s(e|ers?|ation|ing|ed)$/, '$1z$2'],
  [/([iy])z(e|ers?|ation|ing|ed)$/, '$1s$2'],
  [/(?<=...)our/, 'or'],
  [/(?<=...)or(?=$|ful|less|ing|ed|abl|it)/, 'our'],
  [/(?<=..[bt])re$/, 'er'],
  [/(?<=.)[ao]e(?=...)/, 'e'],
];

/** A shorter stem is too often there by chance, as BUS is in REBUS. */
const SHORTEST_STEM = 4;

interface Affix {
  readonly from: PartOfSpeech;
  readonly to: PartOfSpeech;
  readonly words: (stem: string, lookup: WordLookup) => string[];
  readonly says: (stem: string) => string;
}

const softened = (stem: string): string => stem.replace(/([^aeiou])y$/, '$1i');
const adverbOf = (stem: string): string =>
  `${softened(stem)}ly`.replace(/([^aeiou])lely$/, '$1ly').replace(/icly$/, 'ically');

/** A prefix makes a verb only if the list inflects it as one. */
const prefixedVerb = (prefix: string, says: (stem: string) => string): Affix => ({
  from: 'verb',
  to: 'verb',
  words: (stem, lookup) => (withEnding(prefix + stem, 'ing', lookup).some(lookup.isWord) ? [prefix + stem] : []),
  says,
});

const AFFIXES: readonly Affix[] = [
  { from: 'adjective', to: 'adjective', words: (stem) => [`un${stem}`, `non${stem}`], says: (stem) => `not ${stem}` },
  prefixedVerb('re', (stem) => `${stem} again`),
  prefixedVerb('mis', (stem) => `${stem} wrongly`),
  { from: 'adjective', to: 'adverb', words: (stem) => [adverbOf(stem)], says: (stem) => `in a way that is ${stem}` },
  {
    from: 'adjective',
    to: 'noun',
    words: (stem) => [`${softened(stem)}ness`],
    says: (stem) => `the state of being ${stem}`,
  },
  { from: 'noun', to: 'adjective', words: (stem) => [`${softened(stem)}less`], says: (stem) => `with no ${stem}` },
  { from: 'noun', to: 'adjective', words: (stem) => [`${stem}like`], says: (stem) => `like ${an(stem)}` },
  {
    from: 'verb',
    to: 'adjective',
    words: (stem, lookup) => [...withEnding(stem, 'able', lookup), `${stem}able`],
    says: (stem) => `that one can ${stem}`,
  },
  {
    from: 'verb',
    to: 'noun',
    words: (stem, lookup) => withEnding(stem, 'ing', lookup).map((word) => `${word}s`),
    says: (stem) => `what happens, or is made, when people ${stem}`,
  },
  {
    from: 'verb',
    to: 'noun',
    words: (stem, lookup) => withEnding(stem, 'er', lookup).filter((word) => lookup.isWord(`${word}s`)),
    says: (stem) => `someone or something that can ${stem}`,
  },
];

const an = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

export function respelt(word: string, headwords: Headwords): readonly Definition[] | undefined {
  return SPELLINGS.map(([from, to]) => headwords.get(word.replace(from, to))).find(Boolean);
}

/** Each new word's gloss names its stem, and gives the stem's first sense. */
export function derivedFrom(stem: string, headwords: Headwords, lookup: WordLookup): [string, Definition][] {
  if (stem.length < SHORTEST_STEM) return [];
  return AFFIXES.flatMap(({ from, to, words, says }) => {
    const sense = definitionOf(headwords, stem, from)?.senses[0];
    if (!sense) return [];
    return words(stem, lookup)
      .filter(lookup.isWord)
      .map((word): [string, Definition] => [
        word,
        { part: to, weight: 0, senses: [{ gloss: `${says(stem)} (${stem}: ${sense.gloss})`, example: null }] },
      ]);
  });
}
