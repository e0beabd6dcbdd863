/** "2026-03-14 20:15:09", by this machine's clock. */
export function formatLocalTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().replace('T', ' ').replace(/\..*/, '');
}

/** "2026-03-14", by this machine's clock. */
export function localDate(ms: number): string {
  return formatLocalTime(new Date(ms)).replace(/ .*/, '');
}
