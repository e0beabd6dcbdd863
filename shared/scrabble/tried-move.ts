import { holds } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import type { Choice, TurnToReview } from './advice.ts';
import { playChoiceOf } from './board.ts';
import type { Refusal } from './events.ts';
import { countedFor } from './fair-game.ts';
import type { Setup } from './model.ts';
import { placeFromRack } from './moves.ts';
import { scorePlay } from './score.ts';

/** A move in place of one that was made, if the rules allowed it. Only its tiles are believed, and no word is checked. */
export function checkTried(
  setup: Setup,
  { seat, board, rack, bagSize }: TurnToReview,
  tried: Choice,
): Result<Choice, Refusal> {
  if (tried.kind === 'pass') return succeed(tried);
  if (tried.kind === 'exchange') {
    if (tried.tiles.length === 0) return refuse({ code: 'no-tiles' });
    if (!holds(rack, tried.tiles)) return refuse({ code: 'not-your-tiles' });
    const needed = Math.max(setup.rules.smallestBagForExchange, tried.tiles.length);
    return bagSize < needed ? refuse({ code: 'bag-too-small', needed, left: bagSize }) : succeed(tried);
  }

  const placement = placeFromRack({ setup, board }, rack, tried.tiles);
  if (!placement.ok) return placement;
  return succeed(playChoiceOf(placement.value, countedFor(setup, seat, scorePlay(setup, placement.value)).total));
}
