import { itemAt, sum } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import {
  asAssisted,
  assistedCategory,
  categoryInWay,
  topEntries,
  type GameStats,
  type RecordEntry,
  type SeatStats,
} from '../core/stats.ts';
import { RECORD_CATEGORIES } from './constants.ts';
import { forfeiterOf } from './ending.ts';
import { wayOf } from './fair-game.ts';
import type { Setup } from './model.ts';
import { pointsOf, type AnyTurn } from './score.ts';
import type { State } from './state.ts';

type Sheet = Pick<State, 'setup' | 'hintsTaken' | 'resigned' | 'result'> & {
  readonly turns: readonly AnyTurn[];
};

export function stats(sheet: Sheet, way = wayOf(sheet.setup)): GameStats {
  const bySeat = sheet.setup.seats.map((_, seat) => ({ ...seatStatsOf(sheet, seat), ...(way && { way }) }));
  const records = bySeat.flatMap(({ assisted }, seat) =>
    recordsOf(sheet, seat)
      .map((entry) => ({ ...entry, contest: categoryInWay(entry.contest, way) }))
      .map((entry) => (assisted ? asAssisted(entry) : entry)),
  );
  return {
    way,
    company: bySeat.length > 1 ? 'rivals' : 'alone',
    source: null,
    time: null,
    resigned: sheet.resigned,
    bySeat,
    records,
  };
}

/** A lone player plays against their own best score. In a standard game, anyone may beat a record of theirs. */
export function recordCategories(setup: Setup): string[] {
  const { game, soloGame, play, word } = RECORD_CATEGORIES;
  const way = wayOf(setup);
  const isAlone = setup.seats.length === 1;
  const standard = isAlone ? [play, word] : [game, play, word];
  const categories = [...(isAlone ? [categoryInWay(soloGame, way)] : []), ...(way === null ? standard : [])];
  return categories.flatMap((category) => [category, assistedCategory(category)]);
}

function seatStatsOf({ turns, hintsTaken }: Sheet, seat: Seat): SeatStats {
  const taken = turns.filter(
    (turn) => turn.seat === seat && !['turn-lost', 'resigned', 'adjusted'].includes(turn.type),
  );
  return {
    assisted: itemAt(hintsTaken, seat) > 0,
    turns: taken.length,
    turnPoints: sum(taken.map(pointsOf)),
    bonuses: taken.filter((turn) => turn.type === 'played' && stands(turn) && turn.score.bonus > 0).length,
  };
}

function stands(turn: AnyTurn): boolean {
  return 'verdict' in turn && turn.verdict?.good !== false;
}

function recordsOf({ setup, turns, resigned, result }: Sheet, seat: Seat): RecordEntry[] {
  // Until the end, a play can still be taken back or corrected.
  if (!result) return [];
  const entry = (category: string, value: number, faces?: readonly string[]): RecordEntry => ({
    ...{ seat, contest: category, value, best: 'highest' },
    ...(faces && { word: faces.join('') }),
  });
  const plays = turns.filter((turn) => turn.seat === seat && stands(turn));
  const scores = plays.flatMap((turn) => {
    if (turn.type === 'played') return entry(RECORD_CATEGORIES.play, turn.score.total, turn.score.words[0]?.faces);
    return turn.type === 'scored' ? entry(RECORD_CATEGORIES.play, turn.points) : [];
  });
  const words = plays.flatMap((turn) => (turn.type === 'played' ? turn.score.words : []));
  const final =
    resigned.includes(seat) || seat === forfeiterOf(result.ending) ? undefined : result.tallies[seat]?.total;
  const gameCategory = setup.seats.length > 1 ? RECORD_CATEGORIES.game : RECORD_CATEGORIES.soloGame;
  return [
    ...(final === undefined ? [] : [entry(gameCategory, final)]),
    ...topEntries(scores),
    ...topEntries(words.map(({ faces }) => entry(RECORD_CATEGORIES.word, faces.length, faces))),
  ];
}
