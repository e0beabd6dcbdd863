// Plays in one flat array, five numbers each, so that finding one allocates nothing:
//
//   score; the first cell of the main word; the leave mask; and the tiles laid, in reading order
//   from the lowest byte of the fourth number on through the fifth, with a zero byte after the last.
import type { Direction } from '../../../grid/grid.ts';
import { itemAt } from '../../../base/lists.ts';
import type { PlayChoice } from '../../../scrabble/advice.ts';
import { writtenFace } from '../../../scrabble/board.ts';
import { multiplied } from '../../../scrabble/fair-game.ts';
import type { PlacedTile } from '../../../scrabble/model.ts';
import type { Alphabet, Face } from '../../../words/alphabet.ts';
import { BLANK_TILE, coordinateOf, LETTER, MIRROR, nextEmpty, putTile, type Cells } from './cells.ts';

export interface PlayList {
  count: number;
  records: Int32Array;
}

export const RECORD_SIZE = 5;

export function emptyPlayList(): PlayList {
  return { count: 0, records: new Int32Array(256 * RECORD_SIZE) };
}

export function growPlayList(list: PlayList): void {
  const larger = new Int32Array(list.records.length * 4);
  larger.set(list.records);
  list.records = larger;
}

export function scoreOf({ records }: PlayList, play: number): number {
  return records[play * RECORD_SIZE] ?? 0;
}

export function multiplyScores(list: PlayList, multiplier: number): void {
  for (let play = 0; play < list.count; play++) {
    list.records[play * RECORD_SIZE] = multiplied(scoreOf(list, play), multiplier);
  }
}

function startOf({ records }: PlayList, play: number): number {
  return records[play * RECORD_SIZE + 1] ?? 0;
}

export function directionOfPlay(list: PlayList, play: number): Direction {
  return coordinateOf(startOf(list, play)).direction;
}

export function leaveMaskOf({ records }: PlayList, play: number): number {
  return records[play * RECORD_SIZE + 2] ?? 0;
}

function tileOf({ records }: PlayList, play: number, index: number): number {
  return ((records[play * RECORD_SIZE + 3 + (index >> 2)] ?? 0) >> (8 * (index & 3))) & 255;
}

/** How many squares the main word covers. */
export function lengthOf(list: PlayList, play: number, cells: Cells): number {
  const start = startOf(list, play);
  let cell = start;
  for (let laid = 0; cells[cell] !== 0 || tileOf(list, play, laid++) !== 0;) cell++;
  return cell - start;
}

/** Visits the tiles that a play lays, in reading order. `cells` is the board before it. */
export function forEachLaid(
  list: PlayList,
  play: number,
  cells: Cells,
  visit: (cell: number, tile: number) => void,
): void {
  for (let laid = 0, cell = startOf(list, play); tileOf(list, play, laid) !== 0; laid++, cell++) {
    while (cells[cell] !== 0) cell++;
    visit(cell, tileOf(list, play, laid));
  }
}

export function applyPlay(list: PlayList, play: number, cells: Cells): void {
  forEachLaid(list, play, cells, (cell, tile) => putTile(cells, cell, tile));
}

/** The main word of a play, and then each word across it. `cells` is the board before it. */
export function wordsOf(list: PlayList, play: number, cells: Cells, alphabet: Alphabet): Face[][] {
  const faceOf = (tile = 0): Face => itemAt(alphabet, tile & LETTER);
  const main: Face[] = [];
  const words = [main];
  for (let cell = startOf(list, play), laid = 0; cells[cell] || tileOf(list, play, laid); cell++) {
    const face = faceOf(cells[cell] || tileOf(list, play, laid++));
    main.push(face);
    const crossing = MIRROR[cell] ?? 0;
    if (cells[cell] || !(cells[crossing - 1] || cells[crossing + 1])) continue;
    const across: Face[] = [];
    for (let at = nextEmpty(cells, crossing, -1) + 1; at === crossing || cells[at]; at++) {
      across.push(at === crossing ? face : faceOf(cells[at]));
    }
    words.push(across);
  }
  return words;
}

/** The play as faces and squares. `cells` is the board before it. */
export function choiceOf(list: PlayList, play: number, cells: Cells, alphabet: Alphabet): PlayChoice {
  const start = startOf(list, play);
  const end = start + lengthOf(list, play, cells);
  const tiles: PlacedTile[] = [];
  let word = '';
  for (let cell = start; cell < end; cell++) {
    const tile = cells[cell] || tileOf(list, play, tiles.length);
    const face = itemAt(alphabet, tile & LETTER);
    const blank = (tile & BLANK_TILE) !== 0;
    const { row, col } = coordinateOf(cell);
    if (cells[cell] === 0) tiles.push({ row, col, face, blank });
    word += writtenFace({ face, blank });
  }
  return { kind: 'play', at: coordinateOf(start), word, length: end - start, tiles, score: scoreOf(list, play) };
}

interface PlaySummary {
  readonly count: number;
  readonly scoreSum: number;
  /** 0 when there is no play. */
  readonly topScore: number;
}

export function summarisePlays(list: PlayList): PlaySummary {
  let scoreSum = 0;
  let topScore = 0;
  for (let play = 0; play < list.count; play++) {
    scoreSum += scoreOf(list, play);
    topScore = Math.max(topScore, scoreOf(list, play));
  }
  return { count: list.count, scoreSum, topScore };
}
