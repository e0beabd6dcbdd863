import { WORD_COLUMN, type Row } from './rows.ts';

type LetterCase = 'lower' | 'upper' | 'mixed';

/** A row taken apart: what stands where the word should, and the text that comes after it. */
export interface Entry {
  readonly word: string;
  readonly letterCase: LetterCase;
  readonly numbered: boolean;
  /** What follows the word within its cell: a definition, or else the rest of a phrase. */
  readonly afterSpace: string;
  /** The text in other cells. */
  readonly inCells: string;
}

/** The columns that a header row names. */
interface Columns {
  readonly word: number;
  /** -1 if it names none. */
  readonly definition: number;
}

/** How a word file is set out, as its first rows show. */
export interface FileLayout {
  /** How many rows at the top are a title or a header. */
  readonly headingRows: number;
  readonly columns: Columns | undefined;
  readonly letterCase: LetterCase;
  /** Whether most words are followed by a space and a definition. */
  readonly definedAfterSpace: boolean;
}

const NUMBER = /^[([]?[-+]?\d[\d.,]*(?:e[-+]?\d+)?%?[)\]:]?$/i;
const LEADING_NUMBER = /^[([]?\d[\d.,]*(?:[)\]:.]\s*|\s+)(?:[-–]\s+)?/;
const WORD_AND_REST = /^(\S*?)(?:[:,;]?\s+(?:[-–—:=]\s+)?(.*))?$/s;

function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

function isText(cell: string): boolean {
  return cell !== '' && !isNumber(cell);
}

export function entryOf({ cells }: Row, columns?: Columns): Entry {
  const column = columns?.word ?? Math.max(0, cells.findIndex(isText));
  const cell = cells[column] ?? '';
  const unnumbered = cell.replace(LEADING_NUMBER, '');
  const [, word = '', rest = ''] = WORD_AND_REST.exec(unnumbered) ?? [];
  const others = columns ? [cells[columns.definition] ?? ''] : cells.slice(column + 1);
  return {
    word,
    letterCase: caseOf(word),
    numbered: unnumbered !== cell || cells.slice(0, column).some(isNumber),
    afterSpace: isNumber(rest) || rest.startsWith('#') ? '' : rest,
    inCells: others.filter(isText).join(', '),
  };
}

export function caseOf(text: string): LetterCase {
  if (text === text.toLowerCase()) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

const DEFINITION_COLUMN = /^(d[eé]f|meaning|gloss|description|sens$|signifi|bedeutung)/i;

export function layoutOf(sample: readonly Row[]): FileLayout {
  const header = headerOf(sample);
  const body = sample.slice(header?.rows ?? 0);
  const entries = body.map((row) => entryOf(row, header?.columns));
  const letterCase = commonest(entries.map((entry) => entry.letterCase)) ?? 'lower';
  const definedAfterSpace =
    entries.length > 1 && commonest(entries.map(({ afterSpace }) => afterSpace !== '')) === true;
  const layout = { headingRows: header?.rows ?? 0, columns: header?.columns, letterCase, definedAfterSpace };
  return header ? layout : { ...layout, headingRows: titleRows(body, entries, layout) };
}

/** Whether rows hold several words each, of which all but the first would pass for a definition. */
export function hasSeveralWordsPerLine(sample: readonly Row[], layout: FileLayout): boolean {
  if (layout.columns) return false;
  const body = sample.slice(layout.headingRows);
  const multiWord = body.filter(({ cells }) => {
    const filled = cells.filter((cell) => cell !== '');
    const words = filled.flatMap((cell) => cell.split(/[\s,;]+/));
    if (words.length < 3 || !words.every((word) => /^\p{L}+$/u.test(word))) return false;
    return words.length === filled.length || isAscending(words);
  });
  return multiWord.length > body.length / 2 || isProse(body, layout);
}

/** The lines of running text start in no order and in no one case. */
function isProse(body: readonly Row[], { definedAfterSpace, letterCase }: FileLayout): boolean {
  const entries = body.map((row) => entryOf(row));
  const strays = entries.filter((entry) => entry.letterCase !== letterCase);
  return definedAfterSpace && strays.length > entries.length / 4 && !isAscending(entries.map(({ word }) => word));
}

/** The first row of several cells, if it names a column of words. */
function headerOf(sample: readonly Row[]): { rows: number; columns: Columns } | undefined {
  const index = sample.findIndex(({ cells }) => cells.filter((cell) => cell !== '').length > 1);
  const cells = sample[index]?.cells ?? [];
  const word = cells.findIndex((cell) => WORD_COLUMN.test(cell));
  const labelsOnly = cells.every((cell) => !isNumber(cell) && cell.split(' ').length <= 3 && !/^an? /i.test(cell));
  if (word < 0 || !labelsOnly || index > sample.length / 2) return undefined;
  const definition = cells.findIndex((cell) => DEFINITION_COLUMN.test(cell));
  return { rows: index + 1, columns: { word, definition } };
}

/** A title is known by not looking like the rows below it. */
function titleRows(rows: readonly Row[], entries: readonly Entry[], layout: FileLayout): number {
  const numbered = commonest(entries.map((entry) => entry.numbered));
  const numberColumn = commonest(rows.map(({ cells }) => cells.findIndex(isNumber))) ?? -1;
  const doubleSpaced = commonest(rows.map(({ afterBlank }) => afterBlank));

  const isTitle = (entry: Entry, index: number): boolean => {
    const below = entries.slice(index + 1);
    const otherCase = below.length > 0 && below.every(({ letterCase }) => letterCase !== entry.letterCase);
    const setApart = rows[index + 1]?.afterBlank === true && !doubleSpaced;
    const outOfOrder = (): boolean =>
      below.length > 2 &&
      isAscending(below.map(({ word }) => word)) &&
      !isAscending([entry.word, below[0]?.word ?? '']);

    if (isText(rows[index]?.cells[numberColumn] ?? '')) return true;
    if (entry.afterSpace !== '') {
      return !layout.definedAfterSpace || entry.numbered !== numbered || otherCase || setApart || outOfOrder();
    }
    if (WORD_COLUMN.test(entry.word)) return otherCase || setApart || entry.numbered !== numbered || outOfOrder();
    return !/\p{L}/u.test(entry.word) || (otherCase && (setApart || entry.inCells !== '' || outOfOrder()));
  };
  const first = entries.findIndex((entry, index) => !isTitle(entry, index));
  return first < 0 ? entries.length : first;
}

function isAscending(words: readonly string[]): boolean {
  return words.every((word, index) => word.toLowerCase() >= (words[index - 1] ?? '').toLowerCase());
}

/** A tie goes to the value seen last, which is the least likely to be a title's. */
function commonest<Value>(values: readonly Value[]): Value | undefined {
  const countOf = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values.toReversed())].sort((a, b) => countOf(b) - countOf(a))[0];
}
