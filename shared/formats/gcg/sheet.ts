// From the steps of a record to the scorekeeper's sheet and result.
import { sum, without } from '../../base/lists.ts';
import { endWith } from '../../scrabble/ending.ts';
import type { Ending, GameEnded, Setup } from '../../scrabble/model.ts';
import { MOST_TILES } from '../../scrabble/scorekeeper/constants.ts';
import { endingWithNobodyOut } from '../../scrabble/scorekeeper/decide.ts';
import type { ScoreMismatch, SheetLine } from '../../scrabble/scorekeeper/schemas.ts';
import { playLine } from '../../scrabble/scorekeeper/sheet.ts';
import type { State } from '../../scrabble/scorekeeper/state.ts';
import { allTiles } from '../../words/tile-sets.ts';
import type { GcgPlayer } from './record.ts';
import type { CountedStep } from './slips.ts';

export function sheetOf(setup: Setup, steps: readonly CountedStep[]): { turns: SheetLine[]; slips: ScoreMismatch[] } {
  const isOver = steps.some(({ event }) => event.action.type === 'leftovers');
  let turns: SheetLine[] = [];
  const slips: ScoreMismatch[] = [];
  for (const step of steps) {
    const { type } = step.event.action;
    const isFinal = type === 'leftovers' || (type === 'time-penalty' && isOver);
    if (!isFinal) turns = withStep(setup, turns, step);
    slips.push(...step.slips.map((slip) => ({ ...slip, sheetLine: isFinal ? null : turns.length - 1 })));
  }
  return { turns, slips };
}

function withStep(setup: Setup, turns: readonly SheetLine[], step: CountedStep): SheetLine[] {
  const { event, placement, points } = step;
  const { seat, action } = event;
  const rack = event.rack && event.rack.length <= MOST_TILES && { rack: event.rack };
  if (placement)
    return [...turns, { ...playLine(setup, seat, placement, points === step.score ? null : points), ...rack }];

  // A record does not say who challenged. With two players it can only be the other.
  const by = (seat + 1) % setup.seats.length;
  const index = turns.findLastIndex((turn) => turn.seat === seat && turn.type !== 'adjusted');
  const last = turns[index];
  const play = last && 'verdict' in last && !last.verdict ? last : undefined;
  if (play && action.type === 'withdrawal')
    return turns.with(index, { ...play, verdict: { by, good: false, named: [] } });
  if (play && action.type === 'challenge-bonus') {
    return turns.with(index, { ...play, verdict: { by, good: true, points, costsTurn: false } });
  }

  switch (action.type) {
    case 'pass':
      return [...turns, { type: 'passed', seat, timedOut: false, ...rack }];
    case 'exchange': {
      const returned = action.tiles && { returned: action.tiles };
      return [...turns, { type: 'exchanged', seat, count: action.count, ...rack, ...returned }];
    }
    case 'score-only': {
      const before = last?.type === 'passed' && index === turns.length - 1 ? turns.slice(0, -1) : turns;
      return [...before, { type: 'scored', seat, points, verdict: null }];
    }
    default:
      return [...turns, { type: 'adjusted', seat, points }];
  }
}

/** A record is finished once it counts unplayed tiles. Its final adjustments stand as it has them. */
export function resultOf(
  state: State,
  steps: readonly CountedStep[],
  players: readonly GcgPlayer[],
): GameEnded | undefined {
  const counts = steps.flatMap(({ event: { seat, rack, action }, points }) =>
    action.type === 'leftovers' ? { seat, tiles: action.tiles, isLoss: points < 0 || (points === 0 && !!rack) } : [],
  );
  if (counts.length === 0) return undefined;

  const gain = counts.find(({ isLoss }) => !isLoss);
  // No score rests on a #rack line, so one with a tile that is not in the set counts as none.
  const tiles = allTiles(state.setup.tileSet);
  const stated = players.map(({ seat, rack }) => {
    const noted = rack?.every((face) => tiles.includes(face)) ? rack : undefined;
    return seat === gain?.seat ? [] : (counts.find((count) => count.isLoss && count.seat === seat)?.tiles ?? noted);
  });
  // The finisher's line lumps the other racks together.
  const unclaimed = without(
    gain?.tiles ?? [],
    stated.flatMap((rack) => rack ?? []),
  );
  const adjustments = stated.map((rack, seat) => {
    const pointsFor = (type: string): number =>
      sum(steps.filter(({ event }) => event.seat === seat && event.action.type === type).map(({ points }) => points));
    return {
      rack: (rack ?? (seat === stated.indexOf(undefined) ? unclaimed : [])).slice(0, MOST_TILES),
      leftovers: pointsFor('leftovers'),
      overtime: pointsFor('time-penalty'),
    };
  });
  const ending: Ending = gain ? { how: 'went-out', seat: gain.seat } : endingWithNobodyOut(state);
  return endWith(state, ending, adjustments, 0);
}
