import type { Premium } from '../../shared/scrabble/board.ts';

/** "double word". */
export function premiumName({ times, of }: Premium): string {
  return `${times === 2 ? 'double' : 'triple'} ${of}`;
}

/** What is printed on the square: "2W". */
export function premiumLabel({ times, of }: Premium): string {
  return `${times}${of === 'word' ? 'W' : 'L'}`;
}
