import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openGraphFile, type GraphFileRefusal } from '../../../shared/formats/graph-file.ts';
import type { WordFileChoices } from '../../../shared/protocol/word-files.ts';
import type { Face, Language } from '../../../shared/words/alphabet.ts';
import {
  COMMONNESS_LEVELS,
  lexiconOf,
  type Commonness,
  type Lexicon,
  type WordUsage,
} from '../../../shared/words/lexicon.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { hasWord, type WordGraph } from '../../../shared/words/word-graph.ts';
import { wordListFromGraph, wordListOf, type WordList } from '../../../shared/words/word-list.ts';
import { codeOf, messageOf, RefusedFileError, UserError } from '../system/errors.ts';
import { MEGABYTE, readBytes } from '../system/files.ts';
import { WORDS_FOLDER } from '../system/paths.ts';
import { AS_FLAG, describeNoWords, describeWordFile, refusalOfWordFile } from './word-file/messages.ts';
import { decodeWordFile } from './word-file/other-formats.ts';
import { parseWordFile } from './word-file/reader.ts';

/** A list, with the definitions that its file gave. */
export interface DefinedList extends WordList {
  readonly definitions?: ReadonlyMap<string, string>;
}

export const WORD_FILE_LIMIT = { maxBytes: 100 * MEGABYTE, what: 'word file' };

export const BUILT_IN_NAMES: Readonly<Record<Language, string>> = {
  english: 'Tilehouse English',
  french: 'Tilehouse French',
  spanish: 'Tilehouse Spanish',
  german: 'German tiles, no word list',
};

/** Known without reading the list. */
export function hasBuiltInWords(language: Language): boolean {
  return language !== 'german';
}

const GRAPH_FILE_ERRORS: Readonly<Record<GraphFileRefusal, string>> = {
  'not-a-graph': 'is not a compiled word list',
  'other-version': 'comes from another version of Tilehouse',
  'wrong-length': 'is damaged: its length is wrong',
  'wrong-fingerprint': 'is damaged: its checksum is wrong',
};

/** `words` is the path of a word file, to use in place of the built-in list. `log` is told of skipped lines. */
export async function loadWordList(
  {
    language,
    words,
    ...choices
  }: WordFileChoices & { readonly language: Language; readonly words?: string | undefined },
  log: (note: string) => void = console.error,
): Promise<DefinedList> {
  if (words === undefined) return builtInList(language);
  const text = await decodeWordFile(words, readBytes(words, WORD_FILE_LIMIT));
  if (!text.ok) throw new RefusedFileError(text.refusal);
  const file = parseWordFile(text.value, language, choices);
  if (!file.ok) {
    const why = refusalOfWordFile(words, file.refusal, AS_FLAG);
    throw typeof why === 'string' ? new UserError(why) : new RefusedFileError(why);
  }
  if (file.value.words.length === 0) throw new UserError(describeNoWords(words, file.value, choices, AS_FLAG));
  for (const note of describeWordFile(words, file.value, choices)) log(note);
  return { ...wordListOf(language, basename(words), file.value.words), definitions: file.value.definitions };
}

export function builtInList(language: Language, folder = WORDS_FOLDER): WordList {
  return wordListFromGraph(language, BUILT_IN_NAMES[language], builtGraph(language, language, folder));
}

function builtGraph(name: string, language: Language, folder = WORDS_FOLDER): WordGraph {
  const path = graphPath(name, folder);
  const graph = openGraphFile(readGraphFile(path), alphabetOf(TILE_SETS[language]));
  if (graph.ok) return graph.value;
  throw new UserError(`${path} ${GRAPH_FILE_ERRORS[graph.refusal]}. Run "npm run build" to make it again.`);
}

export function graphPath(name: string, folder: string): string {
  return join(folder, `${name}.graph`);
}

function readGraphFile(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT')
      throw new UserError(`${path} cannot be read: ${messageOf(error)}`, { cause: error });
    throw new UserError(`The word lists are not built: ${path} is missing. Run "npm run build".`, { cause: error });
  }
}

const usages = new Map<Language, WordUsage>();
const lexicons = new WeakMap<WordList, Lexicon>();

export function rudeGraphName(language: Language): string {
  return `${language}-rude`;
}

export function everydayGraphName(language: Language, level: Commonness): string {
  return `${language}-everyday-${level}`;
}

export function everydayLevels(language: Language): readonly Commonness[] {
  return hasBuiltInWords(language) ? COMMONNESS_LEVELS : [];
}

/** Read from the built files when first asked for. */
export function usageOf(language: Language): WordUsage {
  const usage = usages.get(language) ?? {
    rude: builtGraph(rudeGraphName(language), language),
    everyday: everydayLevels(language).map((level) => ({
      level,
      graph: builtGraph(everydayGraphName(language, level), language),
    })),
  };
  usages.set(language, usage);
  return usage;
}

/** The words of a list that a computer may use: those up to a level, or all for `null`, and none that is rude. */
export function vocabularyOf(list: WordList, commonness: number | null): WordList {
  const lexicon = lexicons.get(list) ?? lexiconOf(list, usageOf(list.language));
  lexicons.set(list, lexicon);
  return lexicon.vocabulary(commonness);
}

/** A word can be rude in one language and harmless in the next, as CON is. */
export function isRude(faces: readonly Face[], language: Language = 'english'): boolean {
  return hasWord(usageOf(language).rude, faces);
}
