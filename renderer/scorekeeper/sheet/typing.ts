// The text of the entry line: what a turn of the sheet reads as, and how a tap on the board rewrites it.
import { gridOf, runThrough, type Square } from '../../../shared/grid/grid.ts';
import type { Candidate } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { boardOf } from '../../../shared/scrabble/scorekeeper/sheet.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { pointedAt } from '../../board/keyboard.ts';
import { formatCoordinate, readCoordinate } from '../../scrabble/common/coordinates.ts';

const LEADING_SQUARE = /^\s*(\d{1,2}[a-z]|[a-z]\d{1,2})\s*/i;

export function hasSquare(text: string): boolean {
  return LEADING_SQUARE.test(text);
}

/** Other than its square's. */
export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text.replace(LEADING_SQUARE, ''));
}

/** The text that begins at a square. The square that it began at already turns the other way. */
export function startingAt(square: Square, text: string, keepsWord: boolean): string {
  const at = readCoordinate(LEADING_SQUARE.exec(text)?.[1] ?? '') ?? null;
  return `${formatCoordinate(pointedAt(at, square))} ${keepsWord ? text.replace(LEADING_SQUARE, '') : ''}`;
}

/** Once the board lacks a word, another fits in hundreds of places. Only those that join a known tile are worth offering. */
export function likelyPlaces({ turns, gaps }: View, line: number, places: readonly Candidate[]): readonly Candidate[] {
  const squares = new Set(places.map(({ at }) => formatCoordinate(at)));
  if (squares.size === 1 || !gaps.some((gap) => gap < line)) return places;
  return boardOf(turns.slice(0, line)).length === 0 ? [] : places.filter(({ joins }) => joins);
}

/** The points of a line of the sheet, as they would be typed. */
export function typedScore({ turns }: View, number: number): string {
  const line = turns[number];
  if (line?.type === 'played') return String(line.score.total);
  return line && 'points' in line ? String(line.points) : '';
}

/** A line of the sheet as it would be typed beside the board. */
export function typedLine(game: View, number: number): string {
  const line = game.turns[number];
  if (line?.type !== 'played') return typedScore(game, number);
  const run = runThrough(gridOf([...game.board, ...line.tiles]), line.at, line.at.direction);
  const word = line.score.words[0]?.faces.map((face, index) => `${run[index]?.blank ? BLANK : ''}${face}`).join('');
  const { total } = line.score;
  return `${formatCoordinate(line.at)} ${word ?? ''}${total === line.computed ? '' : ` ${total}`}`;
}
