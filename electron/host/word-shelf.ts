import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordListName } from '../../shared/core/game.ts';
import { makeGraphFile, openGraphFile } from '../../shared/formats/graph-file.ts';
import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
import { wordListFromGraph, type WordList } from '../../shared/words/word-list.ts';
import { messageOf, Trouble } from './trouble.ts';
import { builtInList } from './word-lists.ts';

/** Keeps a copy of every list that the house has played with, so that a game ends with the list it began with. */
export class WordShelf {
  readonly current: WordListName;
  readonly #folder: string;
  readonly #lists = new Map<string, WordList>();

  constructor(dataFolder: string, list: WordList) {
    this.current = { language: list.language, name: list.name, hash: list.hash };
    this.#folder = join(dataFolder, 'words');
    this.#lists.set(list.hash, list);

    const path = this.#pathOf(list);
    try {
      if (this.#read(list)) return;
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(`${path}.part`, makeGraphFile(list.graph), { flush: true });
      renameSync(`${path}.part`, path);
    } catch (error) {
      throw new Trouble(`A copy of the word list cannot be kept in ${this.#folder}: ${messageOf(error)}`);
    }
  }

  /** If its copy has been lost, a game goes on with the built-in list of its language. */
  list(name: WordListName): WordList {
    const list = this.#lists.get(name.hash) ?? this.#read(name) ?? builtInList(name.language);
    this.#lists.set(name.hash, list);
    return list;
  }

  #read(name: WordListName): WordList | undefined {
    if (!existsSync(this.#pathOf(name))) return undefined;
    const graph = openGraphFile(readFileSync(this.#pathOf(name)), alphabetOf(TILE_SETS[name.language]));
    return graph.ok ? wordListFromGraph(name.language, name.name, graph.value) : undefined;
  }

  #pathOf({ hash }: WordListName): string {
    return join(this.#folder, `${encodeURIComponent(hash)}.graph`);
  }
}
