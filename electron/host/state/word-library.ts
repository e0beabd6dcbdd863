import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { ImportProgress, WordListSummary } from '../../../shared/protocol/views.ts';
import { LANGUAGES, type Language } from '../../../shared/words/alphabet.ts';
import {
  houseWordCount,
  NO_HOUSE_WORDS,
  withHouseWords,
  withRuling,
  type HouseWords,
  type WordRuling,
} from '../../../shared/words/house-words.ts';
import type { WordListName } from '../../../shared/words/word-list-name.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { Store } from '../store/store.ts';
import type { WordLists, WordSource } from '../tables/context.ts';
import type { WordListStore } from '../words/list-store.ts';
import { BUILT_IN_NAMES, hasBuiltInWords } from '../words/lists.ts';
import type { HouseState } from './house-state.ts';

/** Tables that began under the same house words share one amended list. */
const CACHED_LISTS = 8;

/** The word lists that the house offers, and each as a table plays it. */
export class WordLibrary implements WordLists {
  importing: ImportProgress | null = null;

  readonly listStore: WordListStore;
  readonly #state: HouseState;
  readonly #amended = new LRUCache<string, WordList>({ max: CACHED_LISTS });

  constructor(listStore: WordListStore, state: HouseState) {
    this.listStore = listStore;
    this.#state = state;
  }

  get usualId(): string {
    return this.#state.settings.usualList ?? this.#startupId;
  }

  get isUsualChosen(): boolean {
    return this.#state.settings.usualList !== null || this.listStore.isStartupListChosen;
  }

  get usual(): WordListName {
    return this.named(this.usualId) ?? nameOf(this.listStore.startupList);
  }

  summaries(): WordListSummary[] {
    const lists = [
      ...LANGUAGES.map(builtInSummary),
      ...this.#state.settings.lists.map(({ hash, ...list }) => ({ ...list, id: hash, imported: true })),
    ];
    if (lists.some(({ id }) => id === this.#startupId)) return lists;
    const { hash, name, language, graph } = this.listStore.startupList;
    return [{ id: hash, name, language, words: graph.wordCount, imported: false }, ...lists];
  }

  named(id: string): WordListName | undefined {
    const language = LANGUAGES.find((known) => known === id);
    const list =
      this.#state.settings.lists.find(({ hash }) => hash === id) ??
      (id === this.#startupId ? this.listStore.startupList : language && this.listStore.builtIn(language));
    return list && nameOf(list);
  }

  hasWords(name: WordListName): boolean {
    return this.listStore.list(name).graph.wordCount > 0;
  }

  houseWords(language: Language): HouseWords {
    return this.#state.settings.houseWords[language] ?? NO_HOUSE_WORDS;
  }

  ruleOnWord(language: Language, word: string, ruling: WordRuling | null): boolean {
    const after = withRuling(this.houseWords(language), word, ruling);
    if (houseWordCount(after) > LIMITS.houseWords) return false;
    this.#state.changeSettings({ houseWords: { ...this.#state.settings.houseWords, [language]: after } });
    return true;
  }

  /** A list with the house's words as they stand now. With no id, the usual one. */
  current(id: string | undefined): WordSource | undefined {
    const words = id === undefined ? this.usual : this.named(id);
    return words && { words, houseWords: this.houseWords(words.language) };
  }

  wordList({ words, houseWords }: WordSource): WordList {
    if (houseWordCount(houseWords) === 0) return this.listStore.list(words);
    const key = JSON.stringify([words, houseWords]);
    const list = this.#amended.get(key) ?? withHouseWords(this.listStore.list(words), houseWords);
    this.#amended.set(key, list);
    return list;
  }

  /** Removes the copies of lists that have just been deleted, unless a game was begun with them. */
  discardDeleted(before: readonly WordListName[], store: Store): void {
    for (const list of before) if (!this.named(list.hash) && !store.usesList(list.hash)) this.listStore.discard(list);
  }

  get #startupId(): string {
    const { language, name, hash } = this.listStore.startupList;
    return name === BUILT_IN_NAMES[language] ? language : hash;
  }
}

function builtInSummary(language: Language): WordListSummary {
  const words = hasBuiltInWords(language) ? null : 0;
  return { id: language, name: BUILT_IN_NAMES[language], language, words, imported: false };
}

function nameOf({ language, name, hash }: WordListName): WordListName {
  return { language, name, hash };
}
