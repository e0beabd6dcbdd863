import { holds, itemAt } from '../../base/lists.ts';
import type { Choice, Review, TurnToReview } from '../../scrabble/advice.ts';
import type { PlacedTile, Setup } from '../../scrabble/model.ts';
import type { SheetLine } from '../../scrabble/scorekeeper/schemas.ts';
import { boardOf, gapsIn, scoresOf, tileCounts } from '../../scrabble/scorekeeper/sheet.ts';
import { applyAll, initial, type Event, type State } from '../../scrabble/scorekeeper/state.ts';
import type { BotDeps } from '../common/bot.ts';
import { tilesSpent } from './choices.ts';
import { choiceMade, reviewGame } from './review.ts';

/** A scorekeeper's game has racks only if it was opened from a record that gave them. */
export function reviewScorekeeperGame(
  setup: Setup,
  events: readonly Event[],
  { lexicon }: Pick<BotDeps, 'lexicon'>,
): Review {
  if (setup.words.language !== lexicon.list.language) return [];
  return reviewGame(setup, turnsWithRacks(applyAll(initial(setup), events)), lexicon);
}

/** A move can be evaluated only where the whole rack and the whole board are known. */
function turnsWithRacks({ setup, turns }: State): TurnToReview[] {
  const [firstGap = turns.length] = gapsIn(turns);
  return turns.slice(0, firstGap).flatMap((turn, index) => {
    const { seat, rack } = turn;
    const before = turns.slice(0, index);
    const board = boardOf(before);
    const { bagSize, rackSizes } = tileCounts(setup, before);
    const done = choiceIn(turn, board);
    if (!done || !rack?.length || rack.length !== itemAt(rackSizes, seat)) return [];
    // A slip in the record: the rack lacks a tile that was used.
    if (!holds(rack, tilesSpent(done))) return [];
    const withdrawn = turn.type === 'played' && turn.verdict?.good === false;
    return { index, seat, board, rack, bagSize, done, withdrawn, scores: scoresOf(setup, [...before, turn]) };
  });
}

function choiceIn(turn: SheetLine, board: readonly PlacedTile[]): Choice | undefined {
  if (turn.type === 'exchanged') return turn.returned && { kind: 'exchange', tiles: turn.returned };
  if (turn.type === 'played') return choiceMade(turn, [...board, ...turn.tiles]);
  return turn.type === 'passed' ? { kind: 'pass' } : undefined;
}
