import { refuse, succeed } from '../../../shared/base/result.ts';
import { rulesOf } from '../../../shared/bots/puzzles/rules.ts';
import type { Finisher, PuzzleDay, PuzzleStatus } from '../../../shared/protocol/puzzles.ts';
import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
import { MAX_SECONDS, type PuzzleKind } from '../../../shared/puzzles/constants.ts';
import { weekOf } from '../../../shared/puzzles/days.ts';
import type { Attempt, PuzzleResult, PuzzleView } from '../../../shared/puzzles/schemas.ts';
import type { Puzzles } from '../assist/puzzles.ts';
import { openDay, openDayToSolve } from '../state/puzzle-access.ts';
import { attemptAt, finishersOf, meritOf, streakOn } from '../state/puzzle-records.ts';
import type { Outcome } from '../tables/context.ts';
import type { DictionaryContext } from './dictionary.ts';

export interface PuzzleContext extends DictionaryContext {
  readonly puzzles: Puzzles;
}

export async function showPuzzle(
  { date, kind }: QuestionAbout<'puzzle'>,
  context: PuzzleContext,
): Promise<Outcome<PuzzleView>> {
  const { state, device } = context;
  const day = openDayToSolve(date, device.id, context);
  if (!day.ok) return day;
  const { language, source } = day.value;
  const puzzles = await context.puzzles.make(source, date);
  if (!puzzles) return refuse({ code: 'puzzle-not-ready' });
  const attempt = attemptAt(state, state.household.named(device.name)?.id, { date, language, kind });
  return succeed(rulesOf(puzzles, kind).view(attempt, language));
}

export function showPuzzleDay({ date }: QuestionAbout<'puzzle-day'>, context: PuzzleContext): Outcome<PuzzleDay> {
  const { state, device } = context;
  const day = openDay(date, context);
  if (!day.ok) return day;
  const { today, language, source } = day.value;
  const asker = state.household.named(device.name)?.id;

  const statusOn = (on: string, kind: PuzzleKind): PuzzleStatus =>
    statusOf(attemptAt(state, asker, { date: on, language, kind }));
  const finishers = (kind: PuzzleKind): Finisher[] => {
    const all = finishersOf(state, { date, language, kind });
    if (all.some(({ person }) => person === asker)) return all.sort((a, b) => bestFirst(a.result, b.result));
    return all.map(({ person }) => ({ person, result: null }));
  };
  return succeed({
    list: source.words.name,
    bestStreak: streakOn(state, asker, today).best,
    week: weekOf(date, today).map((on) => ({
      date: on,
      statuses: { scrabble: statusOn(on, 'scrabble'), bananagrams: statusOn(on, 'bananagrams') },
    })),
    finishers: { scrabble: finishers('scrabble'), bananagrams: finishers('bananagrams') },
  });
}

function statusOf({ tries, hints, result }: Attempt): PuzzleStatus {
  if (result) return result.solved ? 'solved' : 'missed';
  return tries.length + hints > 0 ? 'begun' : 'new';
}

function bestFirst(a: PuzzleResult, b: PuzzleResult): number {
  return meritOf(b) - meritOf(a) || (a.seconds ?? MAX_SECONDS) - (b.seconds ?? MAX_SECONDS);
}
