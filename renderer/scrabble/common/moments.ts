import { itemAt, sum } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { starOf } from '../../../shared/scrabble/board.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import { stillIn } from '../../../shared/scrabble/state.ts';
import { lastPlay, type PublicPlay } from './wording.ts';

/** Something in a game that is worth a moment of motion and sound. It holds nothing that is not public. */
export type Moment =
  | { readonly is: 'draw'; readonly seat: Seat }
  | { readonly is: 'play' | 'bingo'; readonly seat: Seat; readonly play: PublicPlay }
  | { readonly is: 'lead'; readonly seat: Seat; readonly by: number };

/**
 * What has happened from one view to the next, in order. With no view before, only the draw can be news. Of several
 * plays, as after a lost connection, only the last is.
 */
export function momentsBetween(before: View | null, now: View): Moment[] {
  if (!before) {
    const isOpening = now.turn === 1 && now.draws.length > 0;
    return isOpening ? [{ is: 'draw', seat: now.toMove }] : [];
  }
  const play = now.turns.slice(before.turns.length).findLast((turn) => turn.type === 'played');
  const played: Moment[] =
    play && play.verdict?.good !== false
      ? [{ is: play.score.bonus > 0 ? 'bingo' : 'play', seat: play.seat, play }]
      : [];

  const lead = leadIn(now);
  const wasTakenBack = now.turns.length < before.turns.length;
  const hadRival = before.scores.some((score, seat) => seat !== lead?.seat && score > 0);
  // The end has a show of its own, and the first points of a game overtake nobody.
  const isNewLead = lead && lead.seat !== leadIn(before)?.seat && hadRival && !wasTakenBack && !now.result;
  return isNewLead ? [...played, { is: 'lead', ...lead }] : played;
}

/** Who is ahead of all the others still in, and by how much. */
export function leadIn(game: View): { seat: Seat; by: number } | undefined {
  const scoreOf = (seat: Seat): number => itemAt(game.scores, seat);
  const [first, second] = stillIn(game).sort((a, b) => scoreOf(b) - scoreOf(a));
  if (first === undefined || second === undefined || scoreOf(first) === scoreOf(second)) return undefined;
  return { seat: first, by: scoreOf(first) - scoreOf(second) };
}

/** What is shown over the board keeps to the half that has less of the last play. */
export function isLastPlayHigh(game: View): boolean {
  const middle = starOf(game.setup.layout).row;
  return sum(lastPlay(game)?.tiles.map(({ row }) => row - middle) ?? []) < 0;
}
