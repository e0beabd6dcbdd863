import { assistedContest, bestFew, keptApart, type Chronicle, type Mark, type Showing } from '../core/chronicle.ts';
import type { Seat } from '../core/game.ts';
import { itemAt, sum } from '../core/lists.ts';
import { pointsOf } from './ending.ts';
import type { Setup } from './rules.ts';
import type { State, Turn } from './state.ts';
import type { PublicTurn } from './view.ts';

/** A game on a real board enters the same contests as one on a screen. */
export const CONTESTS = {
  game: 'scrabble/rivals/score',
  soloGame: 'scrabble/solo/score',
  play: 'scrabble/any/play',
  word: 'scrabble/any/word',
} as const;

type Sheet = Pick<State, 'setup' | 'hintsTaken' | 'resigned' | 'result'> & {
  readonly turns: readonly (Turn | PublicTurn)[];
};

export function chronicle(sheet: Sheet): Chronicle {
  const showings = sheet.setup.seats.map((_, seat) => showingOf(sheet, seat));
  const marks = showings.flatMap(({ assisted }, seat) =>
    marksOf(sheet, seat).map((mark) => (assisted ? keptApart(mark) : mark)),
  );
  return {
    way: null,
    company: showings.length > 1 ? 'rivals' : 'alone',
    source: null,
    time: null,
    showings,
    marks,
  };
}

/** A lone player plays against their own best score. */
export function contestsShown({ seats }: Setup): string[] {
  return seats.length === 1 ? [CONTESTS.soloGame, assistedContest(CONTESTS.soloGame)] : [];
}

function showingOf({ turns, hintsTaken }: Sheet, seat: Seat): Showing {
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

function stands(turn: Turn | PublicTurn): boolean {
  return 'verdict' in turn && turn.verdict?.good !== false;
}

function marksOf({ setup, turns, resigned, result }: Sheet, seat: Seat): Mark[] {
  // Until the end, a play can still be taken back or corrected.
  if (!result) return [];
  const mark = (contest: string, value: number, faces?: readonly string[]): Mark => ({
    ...{ seat, contest, value, best: 'highest' },
    ...(faces && { word: faces.join('') }),
  });
  const plays = turns.filter((turn) => turn.seat === seat && stands(turn));
  const scores = plays.flatMap((turn) => {
    if (turn.type === 'played') return mark(CONTESTS.play, turn.score.total, turn.score.words[0]?.faces);
    return turn.type === 'scored' ? mark(CONTESTS.play, turn.points) : [];
  });
  const words = plays.flatMap((turn) => (turn.type === 'played' ? turn.score.words : []));
  const final = resigned.includes(seat) ? undefined : result.tallies[seat]?.total;
  return [
    ...(final === undefined ? [] : [mark(setup.seats.length > 1 ? CONTESTS.game : CONTESTS.soloGame, final)]),
    ...bestFew(scores),
    ...bestFew(words.map(({ faces }) => mark(CONTESTS.word, faces.length, faces))),
  ];
}
