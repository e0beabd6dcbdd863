import { existsSync, fstatSync, mkdirSync, readFileSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeGraphFile, openGraphFile } from '../../../shared/formats/graph-file.ts';
import { describeCause } from '../../../shared/protocol/causes.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import type { WordListName } from '../../../shared/words/word-list-name.ts';
import { wordListFromGraph, type WordList } from '../../../shared/words/word-list.ts';
import { causeOf, UserError } from '../system/errors.ts';
import { withFile } from '../system/files.ts';
import { builtInList, type DefinedList } from './lists.ts';

type Part = 'graph' | 'glossary';

/** In characters. A longer one is cut. */
const MAX_DEFINITION_LENGTH = 800;

/** Holds the rest of any glossary line and the whole of the next. */
const WINDOW_BYTES = 8 * 1024;

/** Keeps a copy of every list that the house has played with, so that a game ends with the list it began with. */
export class WordListStore {
  /** The list that the host was started with. */
  readonly startupList: WordList;
  /** By a flag, and not by default. */
  readonly isStartupListChosen: boolean;
  readonly folder: string;
  readonly #lists = new Map<string, WordList>();
  readonly #builtIn = new Map<Language, WordList>();

  constructor(dataFolder: string, { definitions, ...list }: DefinedList, isChosen = false) {
    this.startupList = list;
    this.isStartupListChosen = isChosen;
    this.folder = wordListFolderIn(dataFolder);
    this.#lists.set(list.hash, list);
    saveWordList(this.folder, { ...list, definitions });
  }

  /** Read when first asked for. */
  builtIn(language: Language): WordList {
    const known = this.#builtIn.get(language);
    if (known) return known;
    const fresh = builtInList(language);
    const list = { ...(this.#lists.get(fresh.hash) ?? fresh), name: fresh.name };
    try {
      saveWordList(this.folder, list);
    } catch {
      // The copy matters only once an update has changed the built-in list, and the next start tries again.
    }
    this.#builtIn.set(language, list);
    this.#lists.set(list.hash, list);
    return list;
  }

  /** If its copy has been lost, a game goes on with the built-in list of its language. */
  list(name: WordListName): WordList {
    const list = this.#lists.get(name.hash) ?? readCopy(this.folder, name);
    if (!list) return this.builtIn(name.language);
    this.#lists.set(name.hash, list);
    return list.name === name.name ? list : { ...list, name: name.name };
  }

  /** What the list's own file said of a word. */
  definition(name: WordListName, word: string): string | undefined {
    return findDefinition(pathOf(this.folder, name, 'glossary'), word);
  }

  discard(name: WordListName): void {
    const isInUse = [this.startupList, ...this.#builtIn.values()].some(({ hash }) => hash === name.hash);
    if (isInUse) return;
    this.#lists.delete(name.hash);
    for (const part of ['graph', 'glossary'] as const) rmSync(pathOf(this.folder, name, part), { force: true });
  }
}

export function wordListFolderIn(dataFolder: string): string {
  return join(dataFolder, 'words');
}

/** Puts a list's words, and its definitions if it has any, in the word list folder. */
export function saveWordList(folder: string, list: DefinedList): void {
  const write = (part: Part, content: Uint8Array | string): void => {
    const path = pathOf(folder, list, part);
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(`${path}.part`, content, { flush: true });
      renameSync(`${path}.part`, path);
    } finally {
      rmSync(`${path}.part`, { force: true });
    }
  };
  try {
    if (!readCopy(folder, list)) write('graph', makeGraphFile(list.graph));
    if (list.definitions?.size) write('glossary', makeGlossary(list.definitions));
  } catch (error) {
    throw new UserError(
      (t) =>
        t('A copy of the word list cannot be kept in {folder}: {cause}', {
          folder,
          cause: describeCause(causeOf(error), t),
        }),
      { cause: error },
    );
  }
}

function readCopy(folder: string, name: WordListName): WordList | undefined {
  const path = pathOf(folder, name, 'graph');
  if (!existsSync(path)) return undefined;
  const graph = openGraphFile(readFileSync(path), alphabetOf(TILE_SETS[name.language]));
  return graph.ok ? wordListFromGraph(name.language, name.name, graph.value) : undefined;
}

function pathOf(folder: string, { hash }: WordListName, part: Part): string {
  return join(folder, `${encodeURIComponent(hash)}.${part}`);
}

/**
 * A glossary holds an imported list's own definitions, as UTF-8 lines of a word, a tab and its definition, sorted by
 * word. The file can run to many megabytes, so it is searched on disk and never read whole.
 */
export function makeGlossary(definitions: ReadonlyMap<string, string>): string {
  const lineOf = (word: string): string => {
    const text = (definitions.get(word) ?? '').replace(/\s+/g, ' ');
    return `\n${word}\t${text.length > MAX_DEFINITION_LENGTH ? `${text.slice(0, MAX_DEFINITION_LENGTH)}…` : text}`;
  };
  return [...definitions.keys()].sort().map(lineOf).join('');
}

export function findDefinition(path: string, word: string): string | undefined {
  if (!existsSync(path)) return undefined;
  return withFile(path, 'r', (file) => {
    const window = Buffer.alloc(WINDOW_BYTES);
    const lineAfter = (offset: number): string[] =>
      window
        .toString('utf8', 0, readSync(file, window, 0, WINDOW_BYTES, offset))
        .split('\n', 2)[1]
        ?.split('\t') ?? [];

    for (let low = 0, high = fstatSync(file).size; low < high;) {
      const middle = Math.floor((low + high) / 2);
      const [found, definition] = lineAfter(middle);
      if (found === word) return definition;
      if (found !== undefined && found < word) low = middle + 1;
      else high = middle;
    }
    return undefined;
  });
}
