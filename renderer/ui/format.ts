import { locale } from '../locale/language.ts';
import { t, tc } from '../locale/messages.ts';

const AND = new Intl.ListFormat(locale, { type: 'conjunction' });
const AGO = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
const ORDINALS = new Intl.PluralRules(locale, { type: 'ordinal' });

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return AND.format(items);
}

/** "12,345", or "3.5" with one decimal. */
export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** "62%" for 0.62. */
export function formatPercent(share: number): string {
  return share.toLocaleString(locale, { style: 'percent' });
}

/** "2 minutes", or "2 mins" when short. */
export function formatDuration(
  count: number,
  unit: 'second' | 'minute' | 'hour' | 'day',
  unitDisplay: 'long' | 'short' = 'long',
): string {
  return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay });
}

/** "1st", "22nd". */
export function formatOrdinal(number: number): string {
  const form = ORDINALS.select(number);
  if (form === 'one') return tc('ordinal', '{number}st', { number });
  if (form === 'two') return tc('ordinal', '{number}nd', { number });
  return form === 'few' ? tc('ordinal', '{number}rd', { number }) : tc('ordinal', '{number}th', { number });
}

/** With a true minus sign. */
export function formatPoints(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

export function formatSigned(points: number): string {
  return `${points < 0 ? '' : '+'}${formatPoints(points)}`;
}

/** "4:05", or "−0:12" in overtime. Part of a second counts as a whole one. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  return `${ms < 0 ? '−' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:05.3". */
export function formatStopwatch(ms: number): string {
  const tenths = Math.floor(Math.max(ms, 0) / 100);
  return `${Math.floor(tenths / 600)}:${formatNumber((tenths % 600) / 10, 1).padStart(4, '0')}`;
}

export function formatAgo(then: number, now: number): string {
  const minutes = Math.floor((now - then) / 60_000);
  if (minutes < 2) return t('just now');
  if (minutes < 60) return AGO.format(-minutes, 'minute');
  return minutes < 24 * 60
    ? AGO.format(-Math.floor(minutes / 60), 'hour')
    : AGO.format(-Math.floor(minutes / 1440), 'day');
}
