import { itemAt } from '../base/lists.ts';
import type { Context, Seat } from '../core/game.ts';
import { standingsOf, withNoWinner } from '../core/standings.ts';
import { judge, placedCount } from './crossword.ts';
import type { Ending, GameEnded, GridSummary } from './events.ts';
import { tilesOf } from './layout.ts';
import { areaIndex, disputedWords, isIn, lastLayouts, type State } from './state.ts';
import { tieBreakLengths } from './tie-break.ts';

const LONGEST_SHOWN = 3;

/** The first figure of a seat's merit. */
const TIER = { out: 0, stillIn: 1, goodCall: 2 };

export function gridSummaries(state: State, { isWord }: Context): GridSummary[] {
  return lastLayouts(state).map((layout, index) => {
    const { shortestWord } = itemAt(state.setup.seats, index);
    const { good, bad } = judge(layout, (faces) => isWord(faces) || state.acceptedWords.includes(faces.join('')));
    const placed = placedCount(layout);
    return {
      placed,
      unplaced: tilesOf(layout).length - placed,
      wordCount: good.length + bad.length,
      longest: good
        .filter(({ tiles }) => tiles.length >= shortestWord)
        .sort((a, b) => b.tiles.length - a.tiles.length)
        .slice(0, LONGEST_SHOWN),
      bad,
    };
  });
}

export function end(state: State, ending: Ending, context: Context): GameEnded {
  const tallies = gridSummaries(state, context);
  const ranked = standingsOf(
    state.setup.seats.map((_, seat) => {
      const tally = itemAt(tallies, areaIndex(state, seat));
      return { seat, score: tally.placed, merit: rankFigures(state, ending, seat, tally) };
    }),
  );
  const hasWinner = ending !== 'stopped' && ending !== 'nobody-left';
  const standings = hasWinner ? ranked : withNoWinner(ranked);
  return { type: 'ended', time: context.now, ending, tallies, standings };
}

function rankFigures(state: State, ending: Ending, seat: Seat, { longest, unplaced }: GridSummary): number[] {
  if (!isIn(state, seat)) return [TIER.out];
  const { stalemate, tie } = state.setup.rules;
  const lengths = tieBreakLengths(longest.map(({ tiles }) => tiles.length));
  if (ending === 'stalemate') return [TIER.stillIn, stalemate === 'fewest-unplaced' ? -unplaced : 0, ...lengths];

  const place = state.calls.findIndex((call) => call.seat === seat && disputedWords(state, call).length === 0);
  if (place < 0) return [TIER.stillIn, -unplaced];
  return tie === 'first-call' ? [TIER.goodCall, -place] : [TIER.goodCall, ...lengths];
}
