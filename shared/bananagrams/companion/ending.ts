import type { Ended, Seat } from '../../core/game.ts';
import { standingsOf, withNoWinner } from '../../core/standings.ts';
import type { Event } from './events.ts';
import { winsOf, type Ending, type LongestWords, type State } from './state.ts';

export interface Outcome {
  readonly ending: Ending;
  readonly winners: readonly Seat[];
  readonly elapsed: number;
  readonly entries?: readonly LongestWords[];
}

export function endRound({ plan, rounds }: State, { entries = [], ...outcome }: Outcome): Event {
  const { way, bunchSize, hands } = plan;
  const players = hands.map(({ seat }) => seat);
  return {
    type: 'round-ended',
    round: { number: rounds.length + 1, way, bunchSize, players, ...outcome, entries, wordCount: null },
  };
}

/** Most rounds won. A round that is still under way counts for nobody. */
export function endEvening(state: State): Ended {
  const ranked = standingsOf(winsOf(state).map((score, seat) => ({ seat, score, merit: [score] })));
  const hasWinner = ranked.some(({ score }) => score > 0);
  return { type: 'ended', standings: hasWinner ? ranked : withNoWinner(ranked) };
}
