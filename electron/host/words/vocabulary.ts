import type { Face, Language } from '../../../shared/words/alphabet.ts';
import { COMMONNESS_LEVELS, lexiconOf, type Lexicon, type WordUsage } from '../../../shared/words/lexicon.ts';
import { hasWord } from '../../../shared/words/word-graph.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { builtGraph } from './lists.ts';

const usages = new Map<Language, WordUsage>();
const lexicons = new WeakMap<WordList, Lexicon>();

export function rudeGraphName(language: Language): string {
  return `${language}-rude`;
}

export function everydayGraphName(level: number): string {
  return `english-everyday-${level}`;
}

/** Read from the built files when first asked for. */
export function usageOf(language: Language): WordUsage {
  const levels = language === 'english' ? COMMONNESS_LEVELS : [];
  const usage = usages.get(language) ?? {
    rude: builtGraph(rudeGraphName(language), language),
    everyday: levels.map((level) => ({ level, graph: builtGraph(everydayGraphName(level), language) })),
  };
  usages.set(language, usage);
  return usage;
}

/** The words of a list that a computer may use: those up to a SCOWL level, or all for `null`, and none that is rude. */
export function vocabularyOf(list: WordList, commonness: number | null): WordList {
  const lexicon = lexicons.get(list) ?? lexiconOf(list, usageOf(list.language));
  lexicons.set(list, lexicon);
  return lexicon.vocabulary(commonness);
}

/** A word can be rude in one language and harmless in the next, as CON is. */
export function isRude(faces: readonly Face[], language: Language = 'english'): boolean {
  return hasWord(usageOf(language).rude, faces);
}
