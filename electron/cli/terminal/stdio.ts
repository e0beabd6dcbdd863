import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { UserError } from '../../host/system/errors.ts';
import { describeTooLarge, MEGABYTE, type FileLimit } from '../../host/system/files.ts';
import { decodeText, encodingOf } from '../../host/system/text.ts';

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

const LINE_LIMIT: FileLimit = { maxBytes: MEGABYTE, what: 'line' };

/** The lines of standard input as they arrive, in any encoding that `decodeText` reads. */
export async function* readInputLines(): AsyncGenerator<string> {
  const input = Readable.from(bounded(narrowed(process.stdin)));
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    const text = decodeText(Buffer.from(line, 'latin1'));
    if (text === undefined) throw new UserError('Standard input holds binary data, not lines of text.');
    yield text;
  }
}

/** A character for each byte. UTF-16 cannot be split into lines that way, so it becomes UTF-8 first. */
async function* narrowed(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let narrow: ((chunk: Buffer) => Buffer) | undefined;
  for await (const chunk of chunks) {
    narrow ??= narrowerFor(encodingOf(chunk));
    yield narrow(chunk).toString('latin1');
  }
}

function narrowerFor(encoding: string | undefined): (chunk: Buffer) => Buffer {
  if (encoding === undefined) return (chunk) => chunk;
  const decoder = new TextDecoder(encoding);
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** `readline` would hold a line of any length. */
async function* bounded(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unended = 0;
  for await (const chunk of chunks) {
    const lastEnd = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    unended = lastEnd < 0 ? unended + chunk.length : chunk.length - lastEnd - 1;
    if (unended > LINE_LIMIT.maxBytes) throw new UserError(describeTooLarge('A line of standard input', LINE_LIMIT));
    yield chunk;
  }
}
