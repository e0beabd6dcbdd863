// What the house remembers of the daily puzzles.
import * as z from 'zod/mini';
import { NO_ATTEMPT } from '../../../shared/bots/puzzles/attempt.ts';
import type { TodaysPuzzles } from '../../../shared/protocol/puzzles.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import { MAX_HINTS, MAX_TRIES, type PuzzleKind } from '../../../shared/puzzles/constants.ts';
import { streakOf, type Streak } from '../../../shared/puzzles/days.ts';
import { attempt, type Attempt, type PuzzleResult } from '../../../shared/puzzles/schemas.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { isDamage } from '../store/database.ts';
import { hasBuiltInWords } from '../words/lists.ts';
import type { Changes, HouseState } from './house-state.ts';
import type { Topic } from './progress.ts';

export interface PuzzleId {
  readonly language: Language;
  readonly date: string;
  readonly kind: PuzzleKind;
}

const MOST_EFFORT = MAX_TRIES + MAX_HINTS;

const ATTEMPTS: Topic<Attempt> = {
  name: 'puzzles',
  schema: attempt,
  // Whoever has seen the answer cannot go back to looking for it.
  merit: ({ tries, hints, result }) => (result ? MOST_EFFORT + meritOf(result) : tries.length + hints),
};

/** Keyed by the dates on which a person solved one of that day's puzzles, in any language. */
const SOLVED_DAYS: Topic<true> = { name: 'puzzle-days', schema: z.literal(true), merit: () => 0 };

/** A solution is the better for each try and each hint that it did without. */
export function meritOf({ solved, marks, hints }: PuzzleResult): number {
  return solved ? 1 + MOST_EFFORT - marks.length - hints : 0;
}

function keyOf({ date, language, kind }: PuzzleId): string {
  return `${date} ${language} ${kind}`;
}

export function attemptAt({ progress }: HouseState, person: PersonId | undefined, puzzle: PuzzleId): Attempt {
  return (person === undefined ? undefined : progress.get(ATTEMPTS, person, keyOf(puzzle))) ?? NO_ATTEMPT;
}

export function saveAttempt({ progress }: HouseState, person: PersonId, puzzle: PuzzleId, saved: Attempt): void {
  progress.put(ATTEMPTS, person, keyOf(puzzle), saved);
  if (saved.result?.solved && saved.result.onTheDay) progress.put(SOLVED_DAYS, person, puzzle.date, true);
}

export function streakOn({ progress }: HouseState, person: PersonId | undefined, today: string): Streak {
  return streakOf(person === undefined ? [] : progress.all(SOLVED_DAYS, person).keys(), today);
}

/** In the order of their names. */
export function finishersOf(state: HouseState, puzzle: PuzzleId): { person: PersonId; result: PuzzleResult }[] {
  return state.household.members.flatMap(({ id }) => {
    const { result } = attemptAt(state, id, puzzle);
    return result ? { person: id, result } : [];
  });
}

/** What the lobby shows of today's puzzles. Views are built all the time, so it is read once and kept until it changes. */
export class PuzzleSummaries {
  readonly #state: HouseState;
  readonly #streaks = new Map<PersonId | undefined, number>();
  #shared: Omit<TodaysPuzzles, 'streak'> | undefined;

  constructor(state: HouseState) {
    this.#state = state;
  }

  shownTo(person: PersonId | undefined, date: string, language: Language): TodaysPuzzles {
    if (this.#shared?.date !== date || this.#shared.language !== language) {
      const by = (kind: PuzzleKind): PersonId[] =>
        unlessDamaged(() => finishersOf(this.#state, { date, language, kind }), []).map((finisher) => finisher.person);
      const finishedBy = { scrabble: by('scrabble'), bananagrams: by('bananagrams') };
      this.#streaks.clear();
      this.#shared = { date, language, available: hasBuiltInWords(language), finishedBy };
    }
    const streak = this.#streaks.get(person) ?? unlessDamaged(() => streakOn(this.#state, person, date).days, 0);
    this.#streaks.set(person, streak);
    return { ...this.#shared, streak };
  }

  /** A merge or a deletion changes the house, and may change who has done what. */
  noteChanges({ topics, people, house }: Changes): void {
    if (topics.has(ATTEMPTS.name) || (people && house)) this.forget();
  }

  forget(): void {
    this.#shared = undefined;
  }
}

/** Damage to the puzzles' rows must not cost everybody the lobby. */
function unlessDamaged<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return otherwise;
    throw error;
  }
}
