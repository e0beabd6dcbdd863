import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import type { Options } from '../../shared/bananagrams/companion/schemas.ts';
import { planOf } from '../../shared/bananagrams/companion/setup.ts';
import type { SeatView } from '../../shared/protocol/views.ts';
import { describeRefusal } from '../ui/refusals.ts';

/** Why these players cannot play a round that way, if they cannot. */
export function whyNotPlay(options: Options, seats: readonly SeatView<Companion>[]): string | undefined {
  const seatOptions = seats.map((seat) => seat.options);
  const plan = planOf(options, seatOptions);
  return plan.ok ? undefined : describeRefusal(plan.refusal);
}
