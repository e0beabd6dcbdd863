// The board as the move generator holds it: one byte a cell, every row end to end and then every column, so that a
// play in either direction runs through consecutive cells. Each square has two cells, which mirror each other.
//
//   cell   bit 8: a column; bits 4 to 7: which line; bits 0 to 3: the place in the line, from 1
//   tile   bits 0 to 4: the letter, an index into the alphabet; bit 5: a blank; bit 6: on the board
//
// Place 0 of each line is a wall: a cell that stays empty and takes no letter.
import { itemAt, range, sum } from '../../../base/lists.ts';
import { isOnBoard, premiumAt, starOf, type Premium } from '../../../scrabble/board.ts';
import type { Coordinate, Equipment, PlacedTile } from '../../../scrabble/model.ts';
import { VOWELS, type Alphabet, type Face } from '../../../words/alphabet.ts';
import { BLANK } from '../../../words/tile-sets.ts';
import { ALL_LETTERS, endsWord, follow, type WordGraph } from '../../../words/word-graph.ts';

export const MAX_BOARD_LINES = 15;
export const CELLS = 512;
export const FIRST_COLUMN = 256;

export const LETTER = 31;
/** Alone, it is a blank on a rack. */
export const BLANK_TILE = 32;
export const ON_BOARD = 64;

export type Cells = Uint8Array;
export type Rack = readonly number[];

function cellOf({ row, col, direction }: Coordinate): number {
  return direction === 'across' ? row * 16 + col + 1 : FIRST_COLUMN + col * 16 + row + 1;
}

export function coordinateOf(cell: number): Coordinate {
  const line = (cell >> 4) & 15;
  const place = (cell & 15) - 1;
  return cell < FIRST_COLUMN
    ? { row: line, col: place, direction: 'across' }
    : { row: place, col: line, direction: 'down' };
}

/** The other cell of the same square. A wall's is wall 0. */
export const MIRROR = Uint16Array.from(range(CELLS), (cell) => {
  const { row, col, direction } = coordinateOf(cell);
  const isWall = Math.min(row, col) < 0 || Math.max(row, col) >= MAX_BOARD_LINES;
  return isWall ? 0 : cellOf({ row, col, direction: direction === 'across' ? 'down' : 'across' });
});

export function putTile(cells: Cells, cell: number, tile: number): void {
  cells[cell] = cells[MIRROR[cell] ?? 0] = tile | ON_BOARD;
}

/** The first empty cell on one side (-1 or 1) of a cell, past any tiles. It may be a wall. */
export function nextEmpty(cells: Cells, from: number, side: number): number {
  let cell = from + side;
  while (cells[cell]) cell += side;
  return cell;
}

export function cellsOf(alphabet: Alphabet, board: readonly PlacedTile[]): Cells {
  const cells = new Uint8Array(CELLS);
  for (const { row, col, face, blank } of board) {
    putTile(cells, cellOf({ row, col, direction: 'across' }), alphabet.indexOf(face) | (blank ? BLANK_TILE : 0));
  }
  return cells;
}

export function rackOf(alphabet: Alphabet, faces: readonly Face[]): number[] {
  return faces.map((face) => (face === BLANK ? BLANK_TILE : alphabet.indexOf(face)));
}

export function facesOf(alphabet: Alphabet, rack: Rack): Face[] {
  return rack.map((tile) => (tile === BLANK_TILE ? BLANK : itemAt(alphabet, tile)));
}

/** A subset of a rack, such as a leave, is a bit mask of its slots. */
export function fullMask(rack: Rack): number {
  return (1 << rack.length) - 1;
}

export function tilesIn(rack: Rack, mask: number): number[] {
  return rack.filter((_, slot) => mask & (1 << slot));
}

/** The words, tiles and board of a game, as lookup tables for the move generator. */
export interface GeneratorConfig extends LookupTables {
  readonly graph: WordGraph;
  /** By letter: the letters that make a word of two before it, and after it. Most cross words are such. */
  readonly lettersBefore: Int32Array;
  readonly lettersAfter: Int32Array;
  /** By two letters, as `pairOf` numbers them: the letters that a word may begin with before them. */
  readonly lettersBeforePair: Int32Array;
}

interface LookupTables {
  /** By tile. */
  readonly tileValues: Int32Array;
  /** By cell: the letters that it takes on an empty board. */
  readonly playable: Int32Array;
  readonly letterMultipliers: Int32Array;
  readonly wordMultipliers: Int32Array;
  /** By cell: 0 for plain, then double and triple letter, double and triple word. */
  readonly premiums: Uint8Array;
  readonly star: number;
  /** A mask of letters. */
  readonly vowels: number;
}

/** The last that was made for each graph. */
const configs = new WeakMap<WordGraph, Equipment & { readonly config: GeneratorConfig }>();

export function generatorConfig({ layout, tileSet }: Equipment, graph: WordGraph): GeneratorConfig {
  const last = configs.get(graph);
  if (last?.layout === layout && last.tileSet === tileSet) return last.config;
  const config = { graph, ...shortWordTablesOf(graph), ...lookupTablesOf({ layout, tileSet }) };
  configs.set(graph, { layout, tileSet, config });
  return config;
}

export function pairOf(first: number, second: number): number {
  return ((first & LETTER) << 5) | (second & LETTER);
}

function shortWordTablesOf({ alphabet, nodes, root }: WordGraph): Omit<GeneratorConfig, 'graph' | keyof LookupTables> {
  const lettersBefore = new Int32Array(LETTER + 1);
  const lettersAfter = new Int32Array(LETTER + 1);
  const lettersBeforePair = new Int32Array(pairOf(LETTER, LETTER) + 1);
  const add = (masks: Int32Array, at: number, letter: number): void =>
    void (masks[at] = (masks[at] ?? 0) | (1 << letter));
  for (const first of alphabet.keys()) {
    for (const second of alphabet.keys()) {
      const node = follow(nodes, follow(nodes, root, first), second);
      if (endsWord(nodes, node)) {
        add(lettersBefore, second, first);
        add(lettersAfter, first, second);
      }
      for (const third of alphabet.keys())
        if (follow(nodes, node, third)) add(lettersBeforePair, pairOf(second, third), first);
    }
  }
  return { lettersBefore, lettersAfter, lettersBeforePair };
}

function lookupTablesOf({ layout, tileSet }: Equipment): LookupTables {
  if (layout.length > MAX_BOARD_LINES)
    throw new RangeError(`The search takes boards of up to ${MAX_BOARD_LINES} lines`);
  const squares = range(CELLS).map(coordinateOf);
  const times = (of: Premium['of']): Int32Array =>
    Int32Array.from(squares, (square) => {
      const premium = premiumAt(layout, square);
      return premium?.of === of ? premium.times : 1;
    });
  return {
    tileValues: Int32Array.from(range(2 * ON_BOARD), (tile) => tileSet.letters[tile % ON_BOARD]?.value ?? 0),
    playable: Int32Array.from(squares, (square) => (isOnBoard(layout, square) ? ALL_LETTERS : 0)),
    letterMultipliers: times('letter'),
    wordMultipliers: times('word'),
    premiums: Uint8Array.from(squares, (square) => {
      const premium = premiumAt(layout, square);
      return premium ? premium.times + (premium.of === 'word' ? 1 : -1) : 0;
    }),
    vowels: sum(tileSet.letters.map(({ face }, letter) => (VOWELS.has(face) ? 1 << letter : 0))),
    star: cellOf({ ...starOf(layout), direction: 'across' }),
  };
}

export function rackPoints({ tileValues }: GeneratorConfig, rack: Rack): number {
  return rack.reduce((total, tile) => total + (tileValues[tile] ?? 0), 0);
}
