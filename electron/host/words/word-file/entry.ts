import type { Row } from './rows.ts';

export type LetterCase = 'lower' | 'upper' | 'mixed';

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

/** Counted from 0. */
export interface Columns {
  /** By default, each row's first cell of text. */
  readonly word?: number | undefined;
  /** -1 for none. By default, all the text after the word. */
  readonly definition?: number | undefined;
}

const NUMBER = /^[([]?[-+]?\p{Nd}[\p{Nd}.,]*(?:e[-+]?\d+)?%?[)\]:]?$/iu;
const NUMBER_OR_BULLET = /^(?:[([]?\d[\d.,]*(?:[)\]:.]\s*|\s+)(?:[-–]\s+)?|[-*•]\s+)/;
const WORD_AND_REST = /^(\S*?)(?:[:,;]?\s+(?:[-–—:=]\s+)?(.*))?$/s;

/** Study programs mark the edition that has a word. A run of one mark hides letters, as in "sh**". */
const EDITION_MARK = /(?<![#+$*])([#+$*])(?!\1)[#+$*]?$/;
const LONE_MARK = /^[#+$*]$/;

/** A two-letter tile may be in capitals whatever the case of its word. */
const BRACKETED_TILE = /\[[A-Z]{2}\]/g;

/** A spreadsheet takes these words for values, and writes them in capitals. */
const TRUTH_VALUES = new Set(['TRUE', 'FALSE', 'VRAI', 'FAUX', 'VERDADERO', 'FALSO', 'WAHR', 'FALSCH']);

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

export function isText(cell: string): boolean {
  return cell !== '' && !isNumber(cell) && !LONE_MARK.test(cell);
}

export function isTruthValue({ word }: Entry): boolean {
  return TRUTH_VALUES.has(word);
}

export function isLetters(text: string): boolean {
  return /^[\p{L}\p{M}]+$/u.test(text);
}

export function wordColumnOf({ cells }: Pick<Row, 'cells'>, columns?: Columns): number {
  return columns?.word ?? Math.max(0, cells.findIndex(isText));
}

export function entryOf(row: Pick<Row, 'cells'>, columns?: Columns): Entry {
  const { cells } = row;
  const column = wordColumnOf(row, columns);
  const cell = cells[column] ?? '';
  const unnumbered = cell.replace(NUMBER_OR_BULLET, '');
  const [, marked = '', rest = ''] = WORD_AND_REST.exec(unnumbered) ?? [];
  const word = marked.replace(EDITION_MARK, '');
  const others = columns?.definition === undefined ? cells.slice(column + 1) : [cells[columns.definition] ?? ''];
  return {
    word,
    letterCase: caseOf(word.replace(BRACKETED_TILE, '')),
    numbered: unnumbered !== cell || cells.slice(0, column).some(isNumber),
    afterSpace: isText(rest) && !rest.startsWith('#') ? rest : '',
    inCells: others.filter(isText).join(', '),
  };
}

/** Each word of a row, or of one of its cells, as an entry of its own. */
export function entriesOf({ cells }: Pick<Row, 'cells'>, column?: number): Entry[] {
  const text = column === undefined ? cells.join(' ') : (cells[column] ?? '');
  return text
    .replace(/\s#.*/s, '')
    .split(/[\s,;:|]+/)
    .filter(isText)
    .map((word) => entryOf({ cells: [word] }));
}

export function caseOf(text: string): LetterCase {
  if (text === text.toLowerCase()) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

/** One capital, at the start. */
export function isCapitalised({ word, letterCase }: Entry): boolean {
  return letterCase === 'mixed' && caseOf(word.slice(1)) === 'lower';
}
