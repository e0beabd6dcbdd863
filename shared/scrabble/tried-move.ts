import { holds } from '../base/lists.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import { alphabetOf } from '../words/tile-sets.ts';
import type { Choice, TurnToReview } from './advice.ts';
import { place, playChoiceOf, rackFace } from './board.ts';
import type { Refusal } from './events.ts';
import { countedFor } from './fair-game.ts';
import type { Setup } from './model.ts';
import { scorePlay } from './score.ts';

/** A move in place of one that was made, if the rules allowed it. Only its tiles are believed, and no word is checked. */
export function checkTried(
  setup: Setup,
  { seat, board, rack, bagSize }: TurnToReview,
  tried: Choice,
): Result<Choice, Refusal> {
  if (tried.kind === 'pass') return succeed(tried);
  if (tried.tiles.length === 0) return refuse({ code: 'no-tiles' });
  if (!holds(rack, tried.kind === 'play' ? tried.tiles.map(rackFace) : tried.tiles)) {
    return refuse({ code: 'not-your-tiles' });
  }
  if (tried.kind === 'exchange') {
    const needed = Math.max(setup.rules.smallestBagForExchange, tried.tiles.length);
    return bagSize < needed ? refuse({ code: 'bag-too-small', needed, left: bagSize }) : succeed(tried);
  }

  const letters = alphabetOf(setup.tileSet);
  if (!tried.tiles.every(({ face }) => letters.includes(face))) return refuse({ code: 'not-a-letter' });
  const placement = place(setup.layout, board, tried.tiles);
  if (!placement.ok) return placement;
  return succeed(playChoiceOf(placement.value, countedFor(setup, seat, scorePlay(setup, placement.value)).total));
}
