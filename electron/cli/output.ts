/** Exit codes: done; an input was refused, or the answer is no; a wrong call. */
export const EXIT = { done: 0, refused: 1, wrongCall: 2 } as const;

/** A result: one JSON object a line with `--json`, else the text for people. */
export function printResult(json: boolean | undefined, result: object, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text}\n`);
}

/** A message or progress. It goes to standard error, so that it never mixes with results. */
export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}
