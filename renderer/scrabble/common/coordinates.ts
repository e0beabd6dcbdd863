// How this page names squares. French boards letter the rows and number the columns, so that H4 runs across from the
// fourth square of the middle row. That is the usual notation mirrored in the diagonal. Game records keep the usual one.
import { crosswise, type Square } from '../../../shared/grid/grid.ts';
import { columnName, makeCoordinate, parseCoordinate } from '../../../shared/scrabble/board.ts';
import type { Coordinate } from '../../../shared/scrabble/model.ts';
import { language } from '../../locale/language.ts';

const LETTERS_ROWS = language === 'fr';

function mirrored({ row, col, direction }: Coordinate): Coordinate {
  return { row: col, col: row, direction: crosswise(direction) };
}

export function rowLabel(row: number): string {
  return LETTERS_ROWS ? columnName(row) : String(row + 1);
}

export function columnLabel(col: number): string {
  return LETTERS_ROWS ? String(col + 1) : columnName(col);
}

/** The letter comes first. */
export function squareName({ row, col }: Square): string {
  return LETTERS_ROWS ? rowLabel(row) + columnLabel(col) : columnLabel(col) + rowLabel(row);
}

/** The row comes first for a word across, and the column for a word down. */
export function formatCoordinate(at: Coordinate): string {
  return makeCoordinate(LETTERS_ROWS ? mirrored(at) : at);
}

export function readCoordinate(text: string): Coordinate | undefined {
  const at = parseCoordinate(text);
  return at && LETTERS_ROWS ? mirrored(at) : at;
}
