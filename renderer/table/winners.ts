import type { Seat, Standing } from '../../shared/core/game.ts';
import { listed } from '../ui/phrases.ts';
import type { NameOf } from './seats.ts';

export function winnersOf(standings: readonly Standing[]): Seat[] {
  return standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
}

/** "Ann wins", or "Ann and Bo share the win". */
export function describeWinners(standings: readonly Standing[], nameOf: NameOf): string {
  const winners = winnersOf(standings).map(nameOf);
  if (winners.length === 0 || standings.length === 1) return 'Game over';
  return `${listed(winners)} ${winners.length === 1 ? 'wins' : 'share the win'}`;
}
