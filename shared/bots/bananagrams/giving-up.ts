import type { View } from '../../bananagrams/schemas.ts';
import type { Situation } from '../common/bot.ts';

/**
 * Whether every person is out of the game, so that none can call a stalemate. Computers that were stuck would then keep
 * it open for ever, and so they leave.
 */
export function isLeftToComputers({ view, people }: Situation<View>): boolean {
  return people.length > 0 && people.every((seat) => view.players[seat]?.out !== null);
}
