// Dates are written YYYY-MM-DD, which sorts as text. They have no time zone, so every day is 24 hours long.
/* eslint-disable no-restricted-globals -- `Date` is only a calendar here, and is never asked the time */
import { range } from '../base/lists.ts';

const DAY_MS = 86_400_000;
export const WEEK = 7;

export function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The seven days that hold a date, in weeks counted back from today. */
export function weekOf(date: string, today: string): string[] {
  const weeksAgo = Math.floor((Date.parse(today) - Date.parse(date)) / DAY_MS / WEEK);
  return range(WEEK).map((day) => daysAfter(today, day + 1 - WEEK * (weeksAgo + 1)));
}

export interface Streak {
  /** It stands until today is over. */
  readonly days: number;
  readonly best: number;
}

export function streakOf(solvedDays: Iterable<string>, today: string): Streak {
  const runs = new Map<string, number>();
  for (const date of [...solvedDays].sort()) runs.set(date, 1 + (runs.get(daysAfter(date, -1)) ?? 0));
  return { days: runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0, best: Math.max(0, ...runs.values()) };
}
