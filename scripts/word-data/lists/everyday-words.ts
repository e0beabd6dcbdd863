import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold, type Language } from '../../../shared/words/alphabet.ts';
import type { Commonness } from '../../../shared/words/lexicon.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { commonWords } from './built-in-words.ts';
import { splitWords, wordsFrom } from './word-packages.ts';

/** How many of the most frequent words each level holds, and how many of those bring their inflections. */
const LEVELS: Readonly<Record<Commonness, { readonly words: number; readonly inflected: number }>> = {
  10: { words: 2800, inflected: 0 },
  20: { words: 7500, inflected: 0 },
  35: { words: Infinity, inflected: 0 },
  50: { words: Infinity, inflected: 7500 },
  60: { words: Infinity, inflected: Infinity },
};

/** `endings` gives plurals, and the usual tenses of regular verbs, by the ending that they replace. */
const SUBTITLES = {
  french: {
    source: '@zxcvbn-ts/language-fr',
    endings: { '': 's x', er: 'e es ent ons ez ee ees ais ait aient ant erai eras era erons erez eront erais erait' },
  },
  spanish: {
    source: '@zxcvbn-ts/language-es-es',
    endings: {
      '': 's es',
      ar: 'o as a amos an e es en aste aron aba abas aban ando ado ada are aras ara aran aria',
      er: 'o es e emos en a as an i io iste ieron ia ias ian iendo ido ida ere eras era eran eria',
      ir: 'o es e imos en a as an i io iste ieron ia ias ian iendo ido ida ire iras ira iran iria',
    },
  },
} as const;

/** A language's words up to each level. `builtIn` is its whole list. */
export function everydayWords(language: Language, builtIn: readonly string[]): (level: Commonness) => string[] {
  if (language === 'english') return commonWords;
  if (language === 'german') return () => [];

  const { source, endings } = SUBTITLES[language];
  const alphabet = alphabetOf(TILE_SETS[language]);
  const plain = (word: string): string => fold(word, alphabet).toLowerCase();
  const written = new Set(builtIn);
  const leftOut = new Set(ownWords(`${language}-left-out.txt`));
  // The French list has accents, which tell ÇA from a subtitler's "ca". The Spanish list has none.
  const isListed = (word: string): boolean => written.has(language === 'french' ? word : plain(word));
  const frequent = wordsFrom(source, 'src/commonWords.json').filter((word) => isListed(word) && !leftOut.has(word));
  const kept = new Set(frequent.map(plain));
  const unwanted = new Set([...leftOut].map(plain).filter((word) => !kept.has(word)));
  const [ranked, added] = [[...kept], ownWords(`${language}-added.txt`)];

  const inflections = (word: string): string[] =>
    Object.entries(endings).flatMap(([from, to]) =>
      word.endsWith(from) ? splitWords(to).map((ending) => word.slice(0, word.length - from.length) + ending) : [],
    );
  const listed = new Set(builtIn.map(plain));
  return (level) => {
    const { words, inflected } = LEVELS[level];
    const forms = ranked.slice(0, inflected).flatMap(inflections);
    return [...added, ...ranked.slice(0, words), ...forms.filter((form) => listed.has(form) && !unwanted.has(form))];
  };
}

function ownWords(file: string): string[] {
  return splitWords(readFileSync(join(import.meta.dirname, 'everyday', file), 'utf8').replaceAll(/#.*/g, ''));
}
