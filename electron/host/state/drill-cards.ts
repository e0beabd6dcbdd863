// What each person remembers of each card, and when it comes back. FSRS sets the intervals.
import { createRequire } from 'node:module';
import type * as Fsrs from 'ts-fsrs';
import { z } from 'zod';
import type { Infer } from '../../../shared/base/schemas.ts';
import { triedMoveSchema } from '../../../shared/game-schemas.ts';
import type { CardGrade, DrillSummary, WordDrill } from '../../../shared/protocol/practice.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { localDate } from '../system/local-time.ts';
import type { Topic } from './progress.ts';

const DAY_MS = 86_400_000;
const moment = z.number().min(0).max(1e14);

const memorySchema = z.object({
  answeredAt: moment,
  dueAt: moment,
  stability: z.number().positive(),
  difficulty: z.number().min(1).max(10),
  answers: z.int().min(1),
  lapses: z.int().min(0),
  /** For a missed play. It is kept, so that a change in the computer's judgement does not change the card. */
  better: z.optional(triedMoveSchema),
});
export type Memory = Infer<typeof memorySchema>;

function topicNamed(name: string): Topic<Memory> {
  return { name, schema: memorySchema, merit: ({ answeredAt }) => answeredAt };
}

export const MISSED_PLAYS = topicNamed('drill/missed-plays');

/** Lists in one language share their cards. */
export function wordTopic(drill: WordDrill, language: Language): Topic<Memory> {
  return topicNamed(`drill/${drill}/${language}`);
}

/** By the host's calendar, so that a card is due from the start of its day. */
export function daysUntilDue({ dueAt }: Memory, wall: number): number {
  return Math.round((Date.parse(localDate(dueAt)) - Date.parse(localDate(wall))) / DAY_MS);
}

export function afterAnswer(before: Memory | undefined, grade: CardGrade, wall: number): Memory {
  // Required, and not imported, because most evenings never need it and a command cannot wait.
  const { createEmptyCard, fsrs, Rating, State } = createRequire(import.meta.url)('ts-fsrs') as typeof Fsrs;
  const card = {
    ...createEmptyCard(new Date(wall)),
    ...(before && {
      state: State.Review,
      last_review: new Date(Math.min(before.answeredAt, wall)),
      stability: before.stability,
      difficulty: before.difficulty,
      reps: before.answers,
      lapses: before.lapses,
    }),
  };
  const rating = ({ right: Rating.Good, nearly: Rating.Hard, wrong: Rating.Again } as const)[grade];
  const next = fsrs({ enable_short_term: false }).next(card, wall, rating).card;
  const { stability, difficulty, reps: answers, lapses } = next;
  return { answeredAt: wall, dueAt: next.due.getTime(), stability, difficulty, answers, lapses };
}

/** The longest overdue first. */
export function dueCards(memories: ReadonlyMap<string, Memory>, wall: number): string[] {
  return [...memories]
    .filter(([, memory]) => daysUntilDue(memory, wall) <= 0)
    .sort(([, a], [, b]) => a.dueAt - b.dueAt)
    .map(([id]) => id);
}

export function scheduleOf(
  memories: ReadonlyMap<string, Memory>,
  wall: number,
): Pick<DrillSummary, 'seen' | 'due' | 'next'> {
  const later = [...memories.values()].map((memory) => daysUntilDue(memory, wall)).filter((days) => days > 0);
  const inDays = Math.min(...later);
  const next = later.length > 0 ? { inDays, cards: later.filter((days) => days === inDays).length } : null;
  return { seen: memories.size, due: memories.size - later.length, next };
}
