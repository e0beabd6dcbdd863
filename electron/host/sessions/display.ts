// What the house chooses to put on a display.
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { SettledWord, TableId } from '../../../shared/protocol/views.ts';
import { englishMeanings, glossOf } from '../questions/dictionary.ts';
import type { WordLibrary } from '../state/word-library.ts';
import { gameOf, isAttended, isOpenedRecord, isRunning, statusOf, type Presence, type Table } from '../tables/table.ts';
import { isRude } from '../words/lists.ts';

/** How long a finished game keeps its place among the others, so that the room sees who won. */
const RESULT_SHOWN_MS = 60_000;

/** What the house has for its displays at one moment. */
export interface OnShow {
  /** For a display that has picked none. */
  readonly usual: Table | undefined;
  /** The games that people are at, in the order in which they were opened. */
  readonly games: readonly Table[];
  readonly attended: readonly Table[];
}

/**
 * A display stays with the newest game under way, and leaves none for an opened record, not even a paused one. Between
 * games it shows wherever the players last were.
 */
export function onShow(tables: readonly Table[], presence: Presence, wall: number): OnShow {
  const attended = tables.filter((table) => isAttended(table, presence));
  const own = attended.filter((table) => !isOpenedRecord(table));
  const candidates = own.some((table) => statusOf(table) === 'playing') ? own : attended;
  const hasJustEnded = (table: Table): boolean =>
    statusOf(table) === 'ended' && table.next === null && wall - table.playedAt < RESULT_SHOWN_MS;
  const games = own.filter((table) => statusOf(table) === 'playing' || hasJustEnded(table));
  return {
    usual: candidates.filter(isRunning).sort((a, b) => b.id - a.id)[0] ?? candidates[0],
    games: games.sort((a, b) => a.id - b.id).slice(-LIMITS.displayedTables),
    attended,
  };
}

/** The table that the room has picked, or its latest rematch, for as long as the players are at it. */
export function pickedTable(
  { attended }: OnShow,
  picked: TableId | undefined,
  tableWith: (id: TableId) => Table | undefined,
): Table | undefined {
  let found: Table | undefined;
  let table = picked === undefined ? undefined : tableWith(picked);
  while (table) {
    if (attended.includes(table)) found = table;
    // A rematch is always the newer table, so a damaged store cannot make this go round for ever.
    table = table.next !== null && table.next > table.id ? tableWith(table.next) : undefined;
  }
  return found;
}

/** The games whose tiles are drawn side by side: none if there is only one, or too many to make out. */
export function picturedGames({ games }: OnShow): readonly Table[] {
  return games.length > 1 && games.length <= LIMITS.picturedTables ? games : [];
}

/** The game's latest word that is past challenge. One that is rude, or that the house has banned, is not explained. */
export function settledWordAt(table: Table, library: WordLibrary): SettledWord | undefined {
  const faces = table.live && gameOf(table).settledWord?.(table.live.state);
  if (!faces) return undefined;
  const word = faces.join('');
  const { language } = table.words;
  if (isRude(faces, language) || table.houseWords.banned.includes(word)) return { word, rude: true, meaning: null };

  const own = library.listStore.definition(table.words, word);
  const { gloss, stem } = glossOf({ own, meanings: language === 'english' ? englishMeanings(word) : [] });
  return { word, rude: false, meaning: gloss === null ? null : { of: stem ?? word, gloss } };
}
