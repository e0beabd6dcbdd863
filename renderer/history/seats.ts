import type { GameListing } from '../../shared/protocol/history.ts';
import type { SeatSummary } from '../../shared/protocol/views.ts';
import type { NameOf } from '../table/seats.ts';

/** The seats of a past game, for the parts of a table's screen that a replay borrows. */
export function seatCardsOf({ seats }: GameListing): SeatSummary[] {
  return seats.map((seat) => ({ ...seat, device: 0, here: true, standIn: false }));
}

export function namesIn({ seats }: GameListing): NameOf {
  return (seat) => seats[seat]?.name ?? '';
}
