import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { Language } from '../../words/alphabet.ts';
import { quote } from '../quote.ts';

/** Something wrong in a position. Rows count from 0. */
export type CgpError =
  | {
      readonly code:
        'no-board' | 'lower-case-rack' | 'unreadable-scores' | 'unreadable-count' | 'no-operation' | 'unsupported';
      readonly text: string;
    }
  | { readonly code: 'other-tiles'; readonly text: string; readonly language: Language }
  | { readonly code: 'missing-field'; readonly field: string }
  | { readonly code: 'wrong-row-count'; readonly count: number; readonly size: number }
  | { readonly code: 'wrong-row-length'; readonly row: number; readonly count: number; readonly size: number }
  /** With no row, it is on a rack. */
  | { readonly code: 'no-such-tile'; readonly text: string; readonly row: number | null }
  | { readonly code: 'overfull-rack'; readonly count: number };

export function describeCgpError(fault: CgpError): string {
  switch (fault.code) {
    case 'no-board':
      return `A position begins with the board's rows, parted by "/", but this begins with ${quote(fault.text)}.`;
    case 'wrong-row-count':
      return `The board has ${fault.count} rows, not ${fault.size}.`;
    case 'wrong-row-length':
      return `Row ${fault.row + 1} has ${fault.count} squares, not ${fault.size}.`;
    case 'no-such-tile': {
      const where = fault.row === null ? 'A rack' : `Row ${fault.row + 1}`;
      return `${where} holds ${quote(fault.text)}, which is not a tile in this language.`;
    }
    case 'lower-case-rack':
      return `A rack holds ${quote(fault.text)}. Write its letters as capitals, and a blank as "?".`;
    case 'overfull-rack':
      return `A rack has ${fault.count} tiles, but a rack holds ${RACK_SIZE}.`;
    case 'missing-field':
      return `The line ends before the ${fault.field}. After the board comes something like "AEINRST/ 0/0 0".`;
    case 'unreadable-scores':
      return `The scores ${quote(fault.text)} are not whole numbers parted by "/".`;
    case 'unreadable-count':
      return `The count of scoreless turns, ${quote(fault.text)}, is not a whole number.`;
    case 'no-operation':
      return `${quote(fault.text)} is not an operation, such as "lex CSW21;". Give one position a line.`;
    case 'other-tiles':
      return `The position names the tiles ${quote(fault.text)}, but the language chosen is ${fault.language}.`;
    case 'unsupported':
      return `Unsupported operation ${quote(fault.text)}: only the standard game, board and bonus are played.`;
  }
}
