const PROGRESS_BAR_WIDTH = 30;
const LOGGED_PROGRESS_STEPS = 10;

/** On standard error. A terminal has one line drawn again and again; a log gets a line at each tenth. */
export function showProgress(done: number, total: number, note: string): void {
  const filled = Math.floor((PROGRESS_BAR_WIDTH * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(PROGRESS_BAR_WIDTH, '.')}] ${done}/${total} ${note}`;
  const stepAt = (count: number): number => Math.floor((LOGGED_PROGRESS_STEPS * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}\x1b[K${done === total ? '\n' : ''}`);
  else if (stepAt(done) > stepAt(done - 1)) process.stderr.write(`${bar}\n`);
}
