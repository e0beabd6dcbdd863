// CGP: a position on one line. Its fields are the board, the racks, the scores, the count of scoreless turns, and
// then any number of `opcode operands;` items.
import { range } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { gridOf, tileAt } from '../grid/grid.ts';
import { STANDARD_LAYOUT, writtenFace } from '../scrabble/board.ts';
import { RACK_SIZE } from '../scrabble/constants.ts';
import type { PlacedTile } from '../scrabble/model.ts';
import type { Face, Language } from '../words/alphabet.ts';
import { alphabetOf, BLANK, TILE_SETS } from '../words/tile-sets.ts';
import { quote } from './quote.ts';

/** Racks and scores begin with the player to move. A rack may be partial or empty. */
export interface CgpPosition {
  readonly board: readonly PlacedTile[];
  readonly racks: readonly (readonly Face[])[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
}

/** Only the command line reads positions, so a refusal is the sentence that it prints. */
type Parsed<Value> = Result<Value, string>;

/** A run of empty squares, a tile in brackets, or any one character. The bounds keep a line of junk quick to refuse. */
const TOKEN = /\d{1,9}|\[[^\]]{0,9}\]|./gu;

/** Operations that change which plays there are or what they score, each with its value in the standard game. */
const STANDARD = new Map(Object.entries({ bb: '50', bdn: 'crosswordgame', var: 'classic' }));

/** On the standard board, with a language's tiles. */
export function parseCgp(line: string, language: Language): Parsed<CgpPosition> {
  const [rows = '', rackText, scoreText, scoreless, ...items] = line.normalize('NFC').trim().split(/\s+/);
  const spellings = spellingsOf(language);
  const board = parseBoard(rows, STANDARD_LAYOUT.length, spellings);
  if (!board.ok) return board;

  if (rackText === undefined) return endsBefore('racks');
  const racks = parseRacks(rackText, spellings);
  if (!racks.ok) return racks;

  if (scoreText === undefined) return endsBefore('scores');
  if (!scoreText.split('/').every((score) => /^-?\d{1,9}$/.test(score)))
    return refuse(`The scores ${quote(scoreText)} are not whole numbers parted by "/".`);
  if (scoreless === undefined) return endsBefore('count of scoreless turns');
  if (!/^\d{1,9}$/.test(scoreless))
    return refuse(`The count of scoreless turns, ${quote(scoreless)}, is not a whole number.`);

  const operations = checkOperations(items.join(' '), language);
  if (!operations.ok) return operations;
  return succeed({
    board: board.value,
    racks: racks.value,
    scores: scoreText.split('/').map(Number),
    scorelessTurns: Number(scoreless),
  });
}

export function makeCgp({ board, racks, scores, scorelessTurns }: CgpPosition): string {
  const grid = gridOf(board);
  const lines = range(STANDARD_LAYOUT.length);
  const squareAt = (row: number, col: number): string => {
    const tile = tileAt(grid, { row, col });
    return tile ? bracketed(writtenFace(tile)) : ' ';
  };
  const rows = lines.map((row) => lines.map((col) => squareAt(row, col)).join(''));
  return [
    rows.join('/').replaceAll(/ +/g, (empty) => String(empty.length)),
    racks.map((rack) => rack.map(bracketed).join('')).join('/'),
    scores.join('/'),
    scorelessTurns,
  ].join(' ');
}

export function bracketed(face: Face): string {
  return face.length > 1 ? `[${face}]` : face;
}

/** Each way to write a tile of a language, and the tile that it means. Lower case is a blank. */
type Spellings = ReadonlyMap<string, Pick<PlacedTile, 'face' | 'blank'>>;

const spellingsByLanguage = new Map<Language, Spellings>();

function spellingsOf(language: Language): Spellings {
  const spellings =
    spellingsByLanguage.get(language) ??
    new Map(
      alphabetOf(TILE_SETS[language]).flatMap((face) => {
        const [first = '', second = ''] = face;
        const cases = [face, face.toLowerCase(), first + second.toLowerCase(), first.toLowerCase() + second];
        return cases.flatMap((text) => [text, `[${text}]`].map((token) => [token, { face, blank: text !== face }]));
      }),
    );
  spellingsByLanguage.set(language, spellings);
  return spellings;
}

function parseBoard(text: string, size: number, spellings: Spellings): Parsed<PlacedTile[]> {
  const rows = text.split('/');
  if (rows.length === 1)
    return refuse(`A position begins with the board's rows, parted by "/", but this begins with ${quote(text)}.`);
  if (rows.length !== size) return refuse(`The board has ${rows.length} rows, not ${size}.`);

  const board: PlacedTile[] = [];
  for (const [row, written] of rows.entries()) {
    let col = 0;
    for (const token of written.match(TOKEN) ?? []) {
      const tile = spellings.get(token);
      if (tile) board.push({ row, col, face: tile.face, blank: tile.blank });
      col += tile ? 1 : parseInt(token);
      if (Number.isNaN(col)) return noSuchTile(`Row ${row + 1}`, token);
    }
    if (col !== size) return refuse(`Row ${row + 1} has ${col} squares, not ${size}.`);
  }
  return succeed(board);
}

function parseRacks(text: string, spellings: Spellings): Parsed<Face[][]> {
  const racks: Face[][] = [];
  for (const written of text.split('/')) {
    const rack: Face[] = [];
    for (const token of written.match(TOKEN) ?? []) {
      const tile = spellings.get(token);
      if (!tile && token !== BLANK) return noSuchTile('A rack', token);
      // On the board lower case is a blank, so to read it as a letter here would be a guess.
      if (tile?.blank)
        return refuse(`A rack holds ${quote(token)}. Write its letters as capitals, and a blank as "?".`);
      rack.push(tile?.face ?? BLANK);
    }
    if (rack.length > RACK_SIZE) return refuse(`A rack has ${rack.length} tiles, but a rack holds ${RACK_SIZE}.`);
    racks.push(rack);
  }
  return succeed(racks);
}

/** Any that leave the game as it is are passed over. */
function checkOperations(text: string, language: Language): Parsed<null> {
  for (const item of text.split(';').map((part) => part.trim())) {
    const [opcode = '', ...words] = item.split(' ');
    if (!/^[a-z]*$/.test(opcode))
      return refuse(`${quote(item)} is not an operation, such as "lex CSW21;". Give one position a line.`);
    const operands = words.join(' ');
    const value = operands.toLowerCase();
    if (opcode === 'ld' && value !== language)
      return refuse(`The position names the tiles ${quote(operands)}, but the language chosen is ${language}.`);
    if ((STANDARD.get(opcode) ?? value) !== value)
      return refuse(`Unsupported operation ${quote(item)}: only the standard game, board and bonus are played.`);
  }
  return succeed(null);
}

function endsBefore(field: string): Parsed<never> {
  return refuse(`The line ends before the ${field}. After the board comes something like "AEINRST/ 0/0 0".`);
}

function noSuchTile(where: string, token: string): Parsed<never> {
  return refuse(`${where} holds ${quote(token)}, which is not a tile in this language.`);
}
