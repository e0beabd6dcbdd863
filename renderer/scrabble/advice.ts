import { range } from '../../shared/base/lists.ts';
import { sameSquare, step, type Square } from '../../shared/grid/grid.ts';
import type { Choice, ShownHint } from '../../shared/scrabble/advice.ts';
import { makeCoordinate } from '../../shared/scrabble/board.ts';
import type { Face } from '../../shared/words/alphabet.ts';
import { spokenTiles, squareName } from './speech.ts';

/** "8G JOG", "Exchange QVV" or "Pass". */
export function describeChoice(choice: Choice): string {
  if (choice.kind === 'play') return `${makeCoordinate(choice.at)} ${choice.word}`;
  return choice.kind === 'exchange' ? `Exchange ${choice.tiles.join('')}` : 'Pass';
}

export function describeAdvice(advice: ShownHint): string {
  switch (advice.kind) {
    case 'where':
      return `Look for a word ${advice.direction} through ${squareName(advice.square)}.`;
    case 'start':
      return `It has ${advice.length} letters. Lay ${advice.tile.blank ? 'a blank ' : ''}${advice.tile.face} first.`;
    case 'play':
      return `${advice.word.toUpperCase()} scores ${advice.score}.`;
    case 'exchange':
      return `Try exchanging ${spokenTiles(advice.tiles)}.`;
    case 'pass':
      return 'There is no word to play. You may have to pass.';
  }
}

/** The squares that a hint points out. */
export function hintSquares(advice: ShownHint): (Square & { readonly face?: Face })[] {
  if (advice.kind === 'where') return [advice.square];
  if (advice.kind === 'play') return [...advice.tiles];
  if (advice.kind !== 'start') return [];
  const { at, length, tile } = advice;
  return range(length)
    .map((index) => step(at, at.direction, index))
    .map((square) => (sameSquare(square, tile) ? tile : square));
}
