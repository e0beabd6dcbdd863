import type { Result } from '../../../shared/base/result.ts';
import { EXIT, printMessage, printResult, readInputLines } from './stdio.ts';

/** The positions on standard input, one a line. A line that `parse` refuses is reported, and the rest go on. */
export async function* readPositions<Position>(
  parse: (line: string) => Result<Position, string>,
  json: boolean | undefined,
): AsyncGenerator<Position> {
  if (process.stdin.isTTY) printMessage('Type one CGP position a line.');
  let line = 0;
  for await (const text of readInputLines()) {
    line++;
    if (/^\s*(#|$)/.test(text)) continue;
    const position = parse(text);
    if (position.ok) {
      yield position.value;
      continue;
    }
    const message = position.refusal;
    printMessage(`tilehouse: line ${line}: ${message}`);
    // A script pairs each line out with a line in, so a refused position has its line too.
    if (json) printResult(json, { error: { line, message } }, '');
    process.exitCode = EXIT.refused;
  }
  if (line === 0) printMessage('tilehouse: standard input is empty. Give one CGP position a line.');
}
