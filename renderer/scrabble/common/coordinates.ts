// How this page names squares. French and Spanish clubs letter the rows and number the columns, so that H4 runs across
// from the fourth square of the middle row. That is the English notation mirrored in the diagonal. Game records keep the
// English one.
import { crosswise, type Square } from '../../../shared/grid/grid.ts';
import { columnName, makeCoordinate, parseCoordinate } from '../../../shared/scrabble/board.ts';
import type { Coordinate } from '../../../shared/scrabble/model.ts';
import { language } from '../../locale/language.ts';

interface Notation {
  readonly rowLabel: (row: number) => string;
  readonly columnLabel: (col: number) => string;
  /** The letter comes first. */
  readonly squareName: (square: Square) => string;
  /** The row comes first for a word across, and the column for a word down. */
  readonly formatCoordinate: (at: Coordinate) => string;
  readonly readCoordinate: (text: string) => Coordinate | undefined;
}

const numbered = (line: number): string => String(line + 1);

export const NUMBERED_ROWS: Notation = {
  rowLabel: numbered,
  columnLabel: columnName,
  squareName: ({ row, col }) => columnName(col) + numbered(row),
  formatCoordinate: makeCoordinate,
  readCoordinate: parseCoordinate,
};

export const LETTERED_ROWS: Notation = {
  rowLabel: columnName,
  columnLabel: numbered,
  squareName: ({ row, col }) => columnName(row) + numbered(col),
  formatCoordinate: (at) => makeCoordinate(mirrored(at)),
  readCoordinate(text) {
    const at = parseCoordinate(text);
    return at && mirrored(at);
  },
};

export const { rowLabel, columnLabel, squareName, formatCoordinate, readCoordinate } =
  language === 'fr' || language === 'es' ? LETTERED_ROWS : NUMBERED_ROWS;

function mirrored({ row, col, direction }: Coordinate): Coordinate {
  return { row: col, col: row, direction: crosswise(direction) };
}
