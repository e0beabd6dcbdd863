// CGP: a position on one line. Its fields are the board, the racks, the scores, the count of scoreless turns, and
// then any number of `opcode operands;` items.
import { refuse, succeed, type Result } from '../base/result.ts';
import { STANDARD_LAYOUT } from '../scrabble/board.ts';
import { RACK_SIZE } from '../scrabble/constants.ts';
import type { PlacedTile } from '../scrabble/model.ts';
import type { Alphabet, Face, Language } from '../words/alphabet.ts';
import { alphabetOf, BLANK, TILE_SETS } from '../words/tile-sets.ts';
import { quote } from './quote.ts';

/** Racks and scores begin with the player to move. A rack may be partial or empty. */
export interface CgpPosition {
  readonly board: readonly PlacedTile[];
  readonly racks: readonly (readonly Face[])[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
  /** Each opcode's operands, as written. */
  readonly operations: ReadonlyMap<string, string>;
}

/** A run of empty squares, a tile in brackets, or any one character. The bounds keep a line of junk quick to refuse. */
const TOKEN = /\d{1,9}|\[[^\]]{0,9}\]|./gu;

/** Operations that change which plays there are or what they score, each with its value in the standard game. */
const STANDARD = new Map(Object.entries({ bb: '50', bdn: 'crosswordgame', var: 'classic' }));

/** On the standard board, with a language's tiles. */
export function parseCgp(line: string, language: Language): Result<CgpPosition, CgpError> {
  const [rows = '', rackText, scoreText, scoreless, ...items] = line.normalize('NFC').trim().split(/\s+/);
  const alphabet = alphabetOf(TILE_SETS[language]);
  const board = parseBoard(rows, STANDARD_LAYOUT.length, alphabet);
  if (!board.ok) return board;

  if (rackText === undefined) return refuse({ code: 'missing-field', field: 'racks' });
  const racks = parseRacks(rackText, alphabet);
  if (!racks.ok) return racks;

  if (scoreText === undefined) return refuse({ code: 'missing-field', field: 'scores' });
  if (!scoreText.split('/').every((score) => /^-?\d{1,9}$/.test(score)))
    return refuse({ code: 'unreadable-scores', text: scoreText });
  if (scoreless === undefined) return refuse({ code: 'missing-field', field: 'count of scoreless turns' });
  if (!/^\d{1,9}$/.test(scoreless)) return refuse({ code: 'unreadable-count', text: scoreless });

  const operations = parseOperations(items.join(' '), language);
  if (!operations.ok) return operations;
  return succeed({
    board: board.value,
    racks: racks.value,
    scores: scoreText.split('/').map(Number),
    scorelessTurns: Number(scoreless),
    operations: operations.value,
  });
}

function faceOf(token: string): Face {
  return token.replace(/^\[(.+)\]$/u, '$1').toUpperCase();
}

function parseBoard(text: string, size: number, alphabet: Alphabet): Result<PlacedTile[], CgpError> {
  const rows = text.split('/');
  if (rows.length === 1) return refuse({ code: 'no-board', text });
  if (rows.length !== size) return refuse({ code: 'wrong-row-count', count: rows.length, size });

  const board: PlacedTile[] = [];
  for (const [row, written] of rows.entries()) {
    let col = 0;
    for (const token of written.match(TOKEN) ?? []) {
      if (/^\d/.test(token)) {
        col += Number(token);
        continue;
      }
      const face = faceOf(token);
      if (!alphabet.includes(face)) return refuse({ code: 'no-such-tile', text: token, row });
      board.push({ row, col: col++, face, blank: token !== token.toUpperCase() });
    }
    if (col !== size) return refuse({ code: 'wrong-row-length', row, count: col, size });
  }
  return succeed(board);
}

function parseRacks(text: string, alphabet: Alphabet): Result<Face[][], CgpError> {
  const racks = text.split('/').map((rack): string[] => rack.match(TOKEN) ?? []);
  const unknown = racks.flat().find((token) => token !== BLANK && !alphabet.includes(faceOf(token)));
  if (unknown !== undefined) return refuse({ code: 'no-such-tile', text: unknown, row: null });
  // On the board lower case is a blank, so to read it as a letter here would be a guess.
  const small = racks.flat().find((token) => token !== token.toUpperCase());
  if (small !== undefined) return refuse({ code: 'lower-case-rack', text: small });
  const overfull = racks.find((rack) => rack.length > RACK_SIZE);
  if (overfull) return refuse({ code: 'overfull-rack', count: overfull.length });
  return succeed(racks.map((rack) => rack.map(faceOf)));
}

function parseOperations(text: string, language: Language): Result<Map<string, string>, CgpError> {
  const operations = new Map<string, string>();
  for (const item of text.split(';')) {
    const [opcode = '', ...words] = item.trim().split(' ');
    if (!/^[a-z]*$/.test(opcode)) return refuse({ code: 'no-operation', text: item.trim() });
    const operands = words.join(' ');
    const value = operands.toLowerCase();
    if (opcode === 'ld' && value !== language) return refuse({ code: 'other-tiles', text: operands, language });
    if ((STANDARD.get(opcode) ?? value) !== value) return refuse({ code: 'unsupported', text: item.trim() });
    if (opcode !== '') operations.set(opcode, operands);
  }
  return succeed(operations);
}

/** Something wrong in a position. Rows count from 0. */
type CgpError =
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

export function describeCgpError(error: CgpError): string {
  switch (error.code) {
    case 'no-board':
      return `A position begins with the board's rows, parted by "/", but this begins with ${quote(error.text)}.`;
    case 'wrong-row-count':
      return `The board has ${error.count} rows, not ${error.size}.`;
    case 'wrong-row-length':
      return `Row ${error.row + 1} has ${error.count} squares, not ${error.size}.`;
    case 'no-such-tile': {
      const where = error.row === null ? 'A rack' : `Row ${error.row + 1}`;
      return `${where} holds ${quote(error.text)}, which is not a tile in this language.`;
    }
    case 'lower-case-rack':
      return `A rack holds ${quote(error.text)}. Write its letters as capitals, and a blank as "?".`;
    case 'overfull-rack':
      return `A rack has ${error.count} tiles, but a rack holds ${RACK_SIZE}.`;
    case 'missing-field':
      return `The line ends before the ${error.field}. After the board comes something like "AEINRST/ 0/0 0".`;
    case 'unreadable-scores':
      return `The scores ${quote(error.text)} are not whole numbers parted by "/".`;
    case 'unreadable-count':
      return `The count of scoreless turns, ${quote(error.text)}, is not a whole number.`;
    case 'no-operation':
      return `${quote(error.text)} is not an operation, such as "lex CSW21;". Give one position a line.`;
    case 'other-tiles':
      return `The position names the tiles ${quote(error.text)}, but the language chosen is ${error.language}.`;
    case 'unsupported':
      return `Unsupported operation ${quote(error.text)}: only the standard game, board and bonus are played.`;
  }
}
