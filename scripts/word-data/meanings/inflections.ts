// Each stem is inflected in every way that English might, and the word list says which of those forms exist.
import type { Form, PartOfSpeech } from '../../../shared/dictionary/meaning.ts';
import { IRREGULAR_DEGREES, IRREGULAR_PLURALS, IRREGULAR_PRESENTS, IRREGULAR_VERBS } from './irregular-forms.ts';

export type Inflection = readonly [word: string, form: Form];

export interface WordLookup {
  readonly isWord: (word: string) => boolean;
  /** Whether the word has a meaning of its own, as this part of speech or as any. */
  readonly isHeadword: (word: string, part?: PartOfSpeech) => boolean;
}

const VERB_PREFIX = /^(be|by|fore|for|inter|in|mis|off|out|over|pre|re|under|un|up|with|back|broad|gain|ham|par|way)/;

/** Plurals from Latin, Greek and French, and English compounds such as WORKMEN and BOOKSHELVES. */
const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/us$/, 'i'],
  [/a$/, 'ae'],
  [/(um|on)$/, 'a'],
  [/(?<!it)is$/, 'es'],
  [/(?<=...)[ei]x$/, 'ices'],
  [/nx$/, 'nges'],
  [/ma$/, 'mata'],
  [/(eau|ieu)$/, '$1x'],
  [/(?<!proo)fe?$/, 'ves'],
  [/man$/, 'men'],
  [/child$/, 'children'],
  [/foot$/, 'feet'],
  [/tooth$/, 'teeth'],
  [/([lm])ouse$/, '$1ice'],
];

export function inflectionsOf(stem: string, part: PartOfSpeech, lookup: WordLookup): Inflection[] {
  const as = (form: Form, words: readonly string[]): Inflection[] => words.map((word) => [word, form]);
  const all = (): Inflection[] => {
    if (part === 'noun') return as('plural', plurals(stem, lookup));
    if (part === 'adjective') return degrees(stem, lookup);
    if (part !== 'verb') return [];
    const [tenses, participles] = pasts(stem, lookup);
    return [
      ...as('present', IRREGULAR_PRESENTS.get(stem)?.[0] ?? withS(stem, lookup)),
      ...as('present-participle', withIng(stem, lookup)),
      ...tenses.map((word): Inflection => [word, participles.includes(word) ? 'past' : 'past-tense']),
      ...participles.flatMap((word) => (tenses.includes(word) ? [] : as('past-participle', [word]))),
    ];
  };
  return all().filter(([word]) => word !== stem && lookup.isWord(word));
}

/** English makes verbs of nouns, and nouns of adjectives, far more freely than WordNet records: BOOKMARKED, VISUALS. */
export function borrowedInflectionsOf(stem: string, part: PartOfSpeech, lookup: WordLookup): Inflection[] {
  if (part !== 'noun' && part !== 'adjective') return [];
  const isVerb = ['ing', 'ed'].every((ending) => withEnding(stem, ending, lookup).some(lookup.isWord));
  return [
    ...(part === 'adjective' ? inflectionsOf(stem, 'noun', lookup) : []),
    ...(isVerb ? inflectionsOf(stem, 'verb', lookup) : []),
  ];
}

/** The stem with an ending that begins with a vowel: HOPE and HOP give HOPED and HOPPED. */
export function withEnding(stem: string, ending: string, { isHeadword }: WordLookup): string[] {
  if (stem.endsWith('e')) return [stem.slice(0, -1) + ending];
  if (/[^aeiou]y$/.test(stem) && ending !== 'ing') return [`${stem.slice(0, -1)}i${ending}`, stem + ending];
  if (stem.endsWith('c')) return [`${stem}k${ending}`, stem + ending];
  if (!/(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$|[iu][ae]l$/.test(stem)) return [stem + ending];

  // One syllable always doubles. More do or do not by their stress, which the list shows.
  const doubled = stem + stem.slice(-1) + ending;
  const isShort = /^(s?qu|[^aeiouy]*|y)[aeiouy][^aeiouy]$/.test(stem) && !stem.endsWith('s');
  return isShort || isHeadword(`${stem}e`, 'verb') ? [doubled] : [doubled, stem + ending];
}

function withS(stem: string, lookup: WordLookup): string[] {
  if (/([^aeiou]|qu)y$/.test(stem)) return [`${stem.slice(0, -1)}ies`, `${stem}s`];
  if (/[sz]$/.test(stem)) {
    const doubled = stem + stem.slice(-1);
    return [`${stem}es`, ...(lookup.isHeadword(doubled) ? [] : [`${doubled}es`])];
  }
  // TOES is from TOE, and not from TO. The CH of STOMACH takes no E.
  const takesEs = /(x|sh|ch)$/.test(stem) || (/[oi]$/.test(stem) && !lookup.isHeadword(`${stem}e`)) || stem === 'do';
  return [`${stem}s`, ...(takesEs ? [`${stem}es`] : [])];
}

function withIng(stem: string, lookup: WordLookup): string[] {
  if (!stem.endsWith('e')) return withEnding(stem, 'ing', lookup);
  const kept = `${stem}ing`;
  if (stem.endsWith('ie')) return [`${stem.slice(0, -2)}ying`, kept];
  // SINGE keeps its E, to stay apart from SING.
  const mustKeep = /(^b|[eoy])e$/.test(stem) || (lookup.isWord(kept) && lookup.isHeadword(stem.slice(0, -1), 'verb'));
  return mustKeep ? [kept] : [kept, ...withEnding(stem, 'ing', lookup)];
}

/** The past tenses and the past participles. */
function pasts(stem: string, lookup: WordLookup): [readonly string[], readonly string[]] {
  const [tenses, participles] = IRREGULAR_VERBS.get(stem) ?? [];
  if (tenses) return [tenses, participles ?? tenses];

  // OVERTAKE goes as TAKE does, but BEHAVE not as HAVE, and so the regular form is offered too.
  const regular = withEnding(stem, 'ed', lookup);
  const root = [...IRREGULAR_VERBS.keys()].find((verb) => verb !== 'be' && isCompoundOf(stem, verb, lookup));
  if (root === undefined) return [regular, regular];
  const prefixed = (forms: readonly string[]): string[] => [
    ...new Set([...regular, ...forms.map((form) => stem.slice(0, -root.length) + form)]),
  ];
  const [rootTenses, rootParticiples] = pasts(root, lookup);
  return [prefixed(rootTenses), prefixed(rootParticiples)];
}

function isCompoundOf(stem: string, root: string, { isHeadword }: WordLookup): boolean {
  if (!stem.endsWith(root)) return false;
  const front = stem.slice(0, -root.length);
  return front.replace(VERB_PREFIX, '') === '' || (front.length > 3 && isHeadword(front));
}

function plurals(stem: string, lookup: WordLookup): string[] {
  // A form with a meaning or a plural of its own, as PLATINA has, only looks like a plural.
  const isPlural = (word: string): boolean =>
    word.length > 4 && (word.endsWith('ves') || !lookup.isHeadword(word)) && !lookup.isWord(`${word}s`);
  const borrowed = PLURAL_ENDINGS.map(([ending, plural]) => stem.replace(ending, plural)).filter(isPlural);
  return [...new Set([...withS(stem, lookup), ...(IRREGULAR_PLURALS.get(stem)?.[0] ?? []), ...borrowed])];
}

/** Only where the list has both, or OFFER would be more OFF, and FOREST the most FORE. */
function degrees(stem: string, lookup: WordLookup): Inflection[] {
  const root = stem.replace(/([^aeiou])ey$/, '$1y');
  const graded = (ending: string): string[] =>
    [...new Set([stem, root].flatMap((from) => withEnding(from, ending, lookup)))].filter(lookup.isWord);
  const [more = [], most = []] = IRREGULAR_DEGREES.get(stem) ?? [graded('er'), graded('est')];
  if (more.length === 0 || most.length === 0) return [];
  return [
    ...more.map((word): Inflection => [word, 'comparative']),
    ...most.map((word): Inflection => [word, 'superlative']),
  ];
}
