import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openGraphFile, type GraphFileRefusal } from '../../../shared/formats/graph-file.ts';
import { parseWordFile } from '../../../shared/formats/word-file/reader.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import type { WordGraph } from '../../../shared/words/word-graph.ts';
import { wordListFromGraph, wordListOf, type WordList } from '../../../shared/words/word-list.ts';
import { codeOf, messageOf, UserError } from '../system/errors.ts';
import { MEGABYTE, readTextFile } from '../system/files.ts';
import { WORDS_FOLDER } from '../system/paths.ts';
import { describeWordFile, describeWordFileRefusal } from './file-wording.ts';

export interface WordListChoice {
  readonly language: Language;
  /** The path of a word file, to use in place of the built-in list. */
  readonly words?: string | undefined;
}

/** A list, with the definitions that its file gave. */
export interface DefinedList extends WordList {
  readonly definitions?: ReadonlyMap<string, string>;
}

export const WORD_FILE_LIMIT = { mostBytes: 100 * MEGABYTE, what: 'word file' };

export const BUILT_IN_NAMES: Readonly<Record<Language, string>> = {
  english: 'Tilehouse English',
  french: 'Tilehouse French',
  spanish: 'Tilehouse Spanish',
  german: 'German tiles, no word list',
};

const GRAPH_FILE_ERRORS: Readonly<Record<GraphFileRefusal, string>> = {
  'not-a-graph': 'is not a compiled word list',
  'other-version': 'comes from another version of Tilehouse',
  'wrong-length': 'is damaged: its length is wrong',
  'wrong-fingerprint': 'is damaged: its checksum is wrong',
};

/** `tell` hears which lines of a word file were skipped. Unless it is given, that goes to standard error. */
export function loadWordList(
  { language, words }: WordListChoice,
  tell: (note: string) => void = console.error,
): DefinedList {
  if (words === undefined) return builtInList(language);
  const file = parseWordFile(readTextFile(words, WORD_FILE_LIMIT), alphabetOf(TILE_SETS[language]));
  if (!file.ok) throw new UserError(describeWordFileRefusal(words, file.refusal));
  for (const note of describeWordFile(words, file.value)) tell(note);
  return { ...wordListOf(language, basename(words), file.value.words), definitions: file.value.definitions };
}

export function builtInList(language: Language, folder = WORDS_FOLDER): WordList {
  return wordListFromGraph(language, BUILT_IN_NAMES[language], builtGraph(language, language, folder));
}

export function builtGraph(name: string, language: Language, folder = WORDS_FOLDER): WordGraph {
  const path = graphPath(name, folder);
  const graph = openGraphFile(readGraphFile(path), alphabetOf(TILE_SETS[language]));
  if (!graph.ok)
    throw new UserError(`${path} ${GRAPH_FILE_ERRORS[graph.refusal]}. Run "npm run build" to make it again.`);
  return graph.value;
}

export function graphPath(name: string, folder: string): string {
  return join(folder, `${name}.graph`);
}

function readGraphFile(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const message =
      codeOf(error) === 'ENOENT'
        ? `The word lists are not built: ${path} is missing. Run "npm run build".`
        : `${path} cannot be read: ${messageOf(error)}`;
    throw new UserError(message, { cause: error });
  }
}
