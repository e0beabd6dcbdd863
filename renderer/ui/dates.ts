import { locale } from '../locale/language.ts';

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: 'full' });

const DATE = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });

const TIME = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });

/** "Saturday 14 March 2026". */
export const formatDay = (moment: number): string => DAY.format(moment);

/** "14 Mar 2026". */
export const formatDate = (moment: number): string => DATE.format(moment);

export const formatTime = (moment: number): string => TIME.format(moment);

/** "results-2026-03-14.csv". The Canadian form of a date is the one that sorts. */
export function datedName(stem: string, extension: string): string {
  return `${stem}-${new Date().toLocaleDateString('en-CA')}${extension}`;
}
