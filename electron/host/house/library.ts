import { LRUCache } from 'lru-cache';
import type { WordListName } from '../../../shared/core/game.ts';
import type { Importing, ListCard } from '../../../shared/protocol/views.ts';
import { LANGUAGES, type Language } from '../../../shared/words/alphabet.ts';
import { houseWordCount, NO_HOUSE_WORDS, withHouseWords, type HouseWords } from '../../../shared/words/house-words.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { Store } from '../store/store.ts';
import type { Lists, Scene, Wording } from '../tables/scene.ts';
import { BUILT_IN_NAMES } from '../words/lists.ts';
import type { WordShelf } from '../words/shelf.ts';
import type { Ledger } from './ledger.ts';

/** Tables that began under the same house words share one amended list. */
const AMENDED_LISTS_KEPT = 8;

/** The word lists that the house offers, and each as a table plays it. */
export class Library implements Lists {
  importing: Importing | null = null;

  readonly shelf: WordShelf;
  readonly #ledger: Ledger;
  readonly #amended = new LRUCache<string, WordList>({ max: AMENDED_LISTS_KEPT });

  constructor(shelf: WordShelf, ledger: Ledger) {
    this.shelf = shelf;
    this.#ledger = ledger;
  }

  get usualId(): string {
    return this.#ledger.settings.usualList ?? this.#openingId;
  }

  get usual(): WordListName {
    return this.named(this.usualId) ?? nameOf(this.shelf.opening);
  }

  cards(): ListCard[] {
    const { opening } = this.shelf;
    const cards = [
      ...LANGUAGES.map(builtInCard),
      ...this.#ledger.settings.lists.map(({ hash, ...list }) => ({ ...list, id: hash, imported: true })),
    ];
    if (cards.some(({ id }) => id === this.#openingId)) return cards;
    const { hash, name, language, graph } = opening;
    return [{ id: hash, name, language, words: graph.wordCount, imported: false }, ...cards];
  }

  named(id: string): WordListName | undefined {
    const language = LANGUAGES.find((known) => known === id);
    const list =
      this.#ledger.settings.lists.find(({ hash }) => hash === id) ??
      (id === this.#openingId ? this.shelf.opening : language && this.shelf.builtIn(language));
    return list && nameOf(list);
  }

  hasWords(name: WordListName): boolean {
    return this.shelf.list(name).graph.wordCount > 0;
  }

  houseWords(language: Language): HouseWords {
    return this.#ledger.settings.houseWords[language] ?? NO_HOUSE_WORDS;
  }

  /** A list with the house's words as they stand now. With no id, the usual one. */
  current(id: string | undefined): Wording | undefined {
    const words = id === undefined ? this.usual : this.named(id);
    return words && { words, houseWords: this.houseWords(words.language) };
  }

  wordList({ words, houseWords }: Wording): WordList {
    if (houseWordCount(houseWords) === 0) return this.shelf.list(words);
    const key = JSON.stringify([words, houseWords]);
    const list = this.#amended.get(key) ?? withHouseWords(this.shelf.list(words), houseWords);
    this.#amended.set(key, list);
    return list;
  }

  /** Removes the copies of lists that have just been deleted, unless a game was begun with them. */
  clearAway(before: readonly WordListName[], { store, onFault }: Pick<Scene, 'onFault'> & { store: Store }): void {
    try {
      for (const list of before) if (!this.named(list.hash) && !store.usesList(list.hash)) this.shelf.discard(list);
    } catch (error) {
      onFault(error);
    }
  }

  get #openingId(): string {
    const { language, name, hash } = this.shelf.opening;
    return name === BUILT_IN_NAMES[language] ? language : hash;
  }
}

function builtInCard(language: Language): ListCard {
  const words = language === 'german' ? 0 : null;
  return { id: language, name: BUILT_IN_NAMES[language], language, words, imported: false };
}

function nameOf({ language, name, hash }: WordListName): WordListName {
  return { language, name, hash };
}
