import { itemAt, sum } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { standingsOf, withNoWinner } from '../core/standings.ts';
import { FORFEIT_POINTS, overtimePoints, timeUsedAt } from './clock.ts';
import type { Ending, FinalScore, GameEnded } from './model.ts';
import { pointsOf, rackValue, type AnyTurn } from './score.ts';
import { stillIn, type State } from './state.ts';

/** Whether the game has stopped moving, by the table's rule for that. */
export function isAtStandstill(
  state: Pick<State, 'setup' | 'resigned'> & { readonly turns: readonly AnyTurn[] },
): boolean {
  const turns = state.turns.filter(({ type }) => type !== 'resigned' && type !== 'adjusted');
  const since = (breaksRun: (turn: AnyTurn) => boolean): AnyTurn[] => turns.slice(turns.findLastIndex(breaksRun) + 1);

  if (state.setup.rules.standstill === 'six-scoreless-turns') return since((turn) => pointsOf(turn) > 0).length >= 6;

  // A turn sat out after a failed challenge is no pass, though it does not break the run either.
  const quiet = since(({ type }) => type === 'played' || type === 'scored' || type === 'exchanged');
  const passes = quiet.filter(({ type }) => type === 'passed');
  return stillIn(state).every((seat) => passes.filter((turn) => turn.seat === seat).length >= 2);
}

export function forfeitBy(seat: Seat): Ending {
  return { how: 'resignation', forfeit: seat };
}

export function forfeiterOf(ending: Ending): Seat | undefined {
  return ending.how === 'went-out' ? undefined : ending.forfeit;
}

export function end(state: Omit<State, 'turns'>, ending: Ending, now: number): GameEnded {
  const leftovers = leftoverPoints(state, ending);
  const timeUsed = timeUsedAt(state, now);
  const adjustments = state.setup.seats.map(({ timer }, seat) => ({
    rack: itemAt(state.racks, seat),
    leftovers: itemAt(leftovers, seat),
    overtime: seat === forfeiterOf(ending) ? FORFEIT_POINTS : overtimePoints(timer, itemAt(timeUsed, seat)),
  }));
  return endWith(state, ending, adjustments, now);
}

/** The sums and the standings, once each seat's final adjustments are known. */
export function endWith(
  state: Pick<State, 'setup' | 'scores' | 'resigned'>,
  ending: Ending,
  adjustments: readonly Omit<FinalScore, 'before' | 'total'>[],
  now: number,
): GameEnded {
  const tallies = adjustments.map(({ rack, leftovers, overtime }, seat): FinalScore => {
    const before = itemAt(state.scores, seat);
    return { before, leftovers, overtime, rack, total: before + leftovers + overtime };
  });

  // Most points wins, then most before the final adjustments. After all who played on come any who resigned, and
  // last of all a forfeit.
  const forfeiter = forfeiterOf(ending);
  const playedOn = stillIn(state).filter((seat) => seat !== forfeiter);
  const standings = standingsOf(
    tallies.map(({ total, before }, seat) => ({
      seat,
      score: total,
      rankBy: [Number(playedOn.includes(seat)), Number(seat !== forfeiter), total, before],
    })),
  );
  // A lone player who gives up has not won.
  const ranked = playedOn.length > 0 ? standings : withNoWinner(standings);
  return { type: 'ended', time: now, ending, tallies, standings: ranked };
}

function leftoverPoints({ setup, racks }: Pick<State, 'setup' | 'racks'>, ending: Ending): number[] {
  const values = racks.map((rack) => rackValue(setup.tileSet, rack));
  if (ending.how === 'resignation') return values.map(() => 0);

  // `0 - value`, because -0 would not survive being saved as JSON.
  const losses = values.map((value) => 0 - value);
  if (ending.how !== 'went-out') return losses;
  if (setup.rules.leftovers === 'transfer') return losses.with(ending.seat, sum(values));
  return values.map((_, seat) => (seat === ending.seat ? 2 * sum(values) : 0));
}
