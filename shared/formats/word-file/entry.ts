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

/** The columns that a header row names. */
export interface Columns {
  readonly word: number;
  readonly definition: number | undefined;
}

const NUMBER = /^[([]?[-+]?\d[\d.,]*(?:e[-+]?\d+)?%?[)\]:]?$/i;
const LEADING_NUMBER = /^[([]?\d[\d.,]*(?:[)\]:.]\s*|\s+)(?:[-–]\s+)?/;
const WORD_AND_REST = /^(\S*?)(?:[:,;]?\s+(?:[-–—:=]\s+)?(.*))?$/s;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

export function isText(cell: string): boolean {
  return cell !== '' && !isNumber(cell);
}

export function entryOf({ cells }: Row, columns?: Columns): Entry {
  const column = columns?.word ?? Math.max(0, cells.findIndex(isText));
  const cell = cells[column] ?? '';
  const unnumbered = cell.replace(LEADING_NUMBER, '');
  const [, word = '', rest = ''] = WORD_AND_REST.exec(unnumbered) ?? [];
  const others = columns ? [cells[columns.definition ?? -1] ?? ''] : cells.slice(column + 1);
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
