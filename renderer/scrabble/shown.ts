import type { View } from '../../shared/scrabble/schemas.ts';
import type { TableClient } from '../table/client.svelte.ts';

/** A game of Scrabble on show, whether it is played on screens or on a real board. */
export type ScrabbleClient = Pick<TableClient, 'table' | 'seats' | 'now' | 'nameOf' | 'rematch' | 'goHome'> & {
  readonly game: View;
};

export function isOnRealBoard(game: View): boolean {
  return game.stoppedAt !== undefined;
}
