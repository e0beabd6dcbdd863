import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { UserError } from '../../host/system/errors.ts';
import { describeTooLarge, MEGABYTE, type FileLimit } from '../../host/system/files.ts';

/** Exit codes: done; an input was refused, or the answer is no; a wrong call. */
export const EXIT = { done: 0, refused: 1, wrongCall: 2 } as const;

const LINE_LIMIT: FileLimit = { maxBytes: MEGABYTE, what: 'line' };

/** A result: one JSON object a line with `--json`, else the text for people. */
export function printResult(json: boolean | undefined, result: object, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text}\n`);
}

/** A message or progress. It goes to standard error, so that it never mixes with results. */
export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** The lines of standard input as they arrive, in any encoding that `decodeText` reads. */
export async function* readInputLines(): AsyncGenerator<string> {
  yield* createInterface({ input: Readable.from(decodeInput()), crlfDelay: Infinity });
}

async function* decodeInput(): AsyncGenerator<string> {
  const { decodeText, utf16ToUtf8 } = await import('../../host/system/text.ts');
  for await (const lines of wholeLines(utf16ToUtf8(process.stdin))) {
    const text = decodeText(lines);
    if (text === undefined) throw new UserError('Standard input holds binary data, not lines of text.');
    yield text;
  }
}

/** Cuts the chunks at line breaks, so that no character is split. `readline` alone would hold a line of any length. */
async function* wholeLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
    if (end > 0) yield bytes.subarray(0, end);
    rest = bytes.subarray(end);
    if (rest.length > LINE_LIMIT.maxBytes)
      throw new UserError(describeTooLarge('A line of standard input', LINE_LIMIT));
  }
  if (rest.length > 0) yield rest;
}
