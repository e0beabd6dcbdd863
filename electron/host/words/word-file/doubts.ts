// Files that could be read in two ways, of which one gives a wrong list that looks right. They are asked about.
import { range } from '../../../../shared/base/lists.ts';
import type { WordFileChoices, WordFileColumn } from '../../../../shared/protocol/word-files.ts';
import type { Language } from '../../../../shared/words/alphabet.ts';
import { entriesOf, entryOf, isCapitalised, isLetters, isText, wordColumnOf, type Entry } from './entry.ts';
import { DEFINITION_COLUMN, isAscending, type FileLayout } from './layout.ts';
import type { Row } from './rows.ts';

/** `likely` is the answer to offer first. */
export type Doubt =
  | { readonly code: 'which-column'; readonly columns: readonly WordFileColumn[]; readonly likely: WordFileChoices }
  | { readonly code: 'several-words-a-line'; readonly line: number; readonly likely: WordFileChoices };

const MAX_COLUMNS_SHOWN = 12;
const CELLS_SHOWN = 3;
const MAX_CELL_LENGTH = 24;

export function doubtAbout(
  sample: readonly Row[],
  layout: FileLayout,
  choices: WordFileChoices,
  language: Language,
): Doubt | undefined {
  const body = sample.slice(layout.headingRows);
  if (choices.column === undefined && layout.columns?.word === undefined) {
    const table = asTable(body);
    const labels = sample[layout.headingRows - 1]?.cells ?? [];
    const likely =
      alphagramChoices(table) ??
      (choices.lines === 'words' ? undefined : rivalColumn(table, labels, language, table === body));
    if (likely) return { code: 'which-column', columns: columnsIn(sample), likely };
  }
  if (choices.lines !== undefined || layout.columns || !hasSeveralWordsPerLine(body, layout, language))
    return undefined;
  return { code: 'several-words-a-line', line: body[0]?.line ?? 1, likely: { lines: 'words' } };
}

/** Those that hold text, if there are several. */
export function columnsIn(sample: readonly Row[]): WordFileColumn[] {
  const table = asTable(sample);
  const columns = textColumns(table).map((column) => ({
    number: column + 1,
    cells: table.flatMap(({ cells }) => cells[column]?.slice(0, MAX_CELL_LENGTH) || []).slice(0, CELLS_SHOWN),
  }));
  return columns.length > 1 ? columns.slice(0, MAX_COLUMNS_SHOWN) : [];
}

/** Rows that have no cells are parted at their first space, if that leaves a second column of words. */
function asTable(rows: readonly Row[]): readonly Row[] {
  if (rows.some(({ cells }) => cells.length > 1)) return rows;
  const parted = rows.map(partedAtSpace);
  return holdsWords(parted, 1) || alphagramChoices(parted) ? parted : rows;
}

export function partedAtSpace(row: Row): Row {
  const { word, afterSpace } = entryOf(row);
  return { ...row, cells: [word, afterSpace] };
}

function textColumns(rows: readonly Row[]): number[] {
  const count = Math.min(Math.max(0, ...rows.map(({ cells }) => cells.length)), 100);
  return range(count).filter((column) => rows.some(({ cells }) => isText(cells[column] ?? '')));
}

function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}

function entriesIn(rows: readonly Row[], column: number): Entry[] {
  return rows.map((row) => entryOf(row, { word: column }));
}

function holdsWords(rows: readonly Row[], column: number): boolean {
  return most(entriesIn(rows, column), ({ word, afterSpace }) => isLetters(word) && afterSpace === '');
}

/** A study list gives each word's letters in alphabetical order, and then the word. */
function alphagramChoices(rows: readonly Row[]): WordFileChoices | undefined {
  const sorted = (word: string): string => Array.from(word.toUpperCase()).sort().join('');
  const column = textColumns(rows).find((other) =>
    most(rows, (row) => {
      const [letters, word] = [entryOf(row).word, entryOf(row, { word: other }).word];
      return other > wordColumnOf(row) && isLetters(word) && sorted(word) === sorted(letters);
    }),
  );
  if (column === undefined) return undefined;
  const pairs = rows.map((row) => [entryOf(row).word, entryOf(row, { word: column }).word] as const);
  // A column that only repeats the word, perhaps in another case, is no rival.
  if (pairs.every(([first, word]) => first.toUpperCase() === word.toUpperCase())) return undefined;
  if (!most(pairs, ([first]) => first.toUpperCase() === sorted(first))) return undefined;
  const groups = rows.map((row) => entriesOf(row, column).map(({ word }) => sorted(word)));
  const hasGroups = groups.some(([first, second]) => second !== undefined && second === first);
  return { column: column + 1, ...(hasGroups && { lines: 'words' }) };
}

/** Another column of single words, where there is reason to think that the first does not hold the list. */
function rivalColumn(
  rows: readonly Row[],
  labels: readonly string[],
  language: Language,
  hasCells: boolean,
): WordFileChoices | undefined {
  const [first = 0, ...others] = textColumns(rows);
  const variety = (column: number): number => new Set(entriesIn(rows, column).map(({ word }) => word)).size;
  const isNames = (column: number): boolean => most(entriesIn(rows, column), isCapitalised);
  const isDoubtful = (other: number): boolean => {
    if (variety(first) * 3 < variety(other) * 2) return true;
    // German nouns are often listed after their articles.
    if (!hasCells) return language === 'german' && !isNames(first) && isNames(other);
    if (!holdsWords(rows, first)) return true;
    if (variety(other) < variety(first)) return false;
    if (isText(labels[other] ?? '') || most(rows, (row) => entryOf(row, { word: other }).inCells.includes(' ')))
      return true;
    // What is left may be a word and its one-word definition, or a person's name and a word.
    return isNames(first) && !isNames(other) && language !== 'german' && !rows[0]?.isTabbed;
  };
  const rival = others.find(
    (other) => !DEFINITION_COLUMN.test(labels[other] ?? '') && holdsWords(rows, other) && isDoubtful(other),
  );
  return rival === undefined ? undefined : { column: rival + 1 };
}

/** Whether rows hold several words each, of which all but the first would pass for a definition. */
function hasSeveralWordsPerLine(body: readonly Row[], layout: FileLayout, language: Language): boolean {
  const lines = body.map(({ cells }) => {
    const filled = cells.filter((cell) => cell !== '');
    return { cells: filled.length, words: filled.flatMap((cell) => cell.split(/[\s,;]+/)) };
  });
  const several = lines.filter(({ words }) => words.length > 1 && words.every(isLetters));
  const rowsOfWords = several.filter(
    ({ cells, words }) => (words.length > 2 && (words.length === cells || isAscending(words))) || areForms(words),
  );
  const runsOn = several.length > 3 && isAscending(several.flatMap(({ words }) => words));
  return (runsOn ? several : rowsOfWords).length > body.length / 2 || isProse(body, layout, language);
}

/** "gato gata", "walk walks walked". */
function areForms([first = '', ...others]: readonly string[]): boolean {
  const stem = first.slice(0, Math.max(3, first.length - 2));
  return others.every((word) => word !== first && word.startsWith(stem));
}

/** The lines of running text start in no order and in no one case. German lists have two cases too. */
function isProse(body: readonly Row[], { definedAfterSpace, letterCase }: FileLayout, language: Language): boolean {
  const entries = body.map((row) => entryOf(row));
  const strays = entries.filter((entry) => entry.letterCase !== letterCase);
  const hasStrays = language === 'german' ? most(entries, ({ afterSpace }) => /[.,!?] \p{L}/u.test(afterSpace)) : true;
  return (
    definedAfterSpace &&
    hasStrays &&
    strays.length > entries.length / 4 &&
    !isAscending(entries.map(({ word }) => word))
  );
}
