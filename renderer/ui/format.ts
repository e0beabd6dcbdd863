const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const AGO = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

/** "Ann, Bo and Cy". */
export function listed(items: readonly string[]): string {
  return AND.format(items);
}

/** "1 tile", "3 tiles". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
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
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function formatAgo(then: number, now: number): string {
  const minutes = Math.floor((now - then) / 60_000);
  if (minutes < 2) return 'just now';
  if (minutes < 60) return AGO.format(-minutes, 'minute');
  return minutes < 24 * 60
    ? AGO.format(-Math.floor(minutes / 60), 'hour')
    : AGO.format(-Math.floor(minutes / 1440), 'day');
}
