import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../host/text-file.ts';
import { Trouble } from '../host/trouble.ts';

/** The lines of standard input as they arrive, in any encoding that `decodeText` reads. */
export async function* inputLines(): AsyncGenerator<string> {
  const input = process.stdin;
  await once(input, 'readable');
  const opening: unknown = input.read();
  if (!(opening instanceof Buffer)) return;
  input.unshift(opening);

  // UTF-16 cannot be split into lines before it is decoded.
  if (opening.includes(0)) return yield* decoded(await buffer(input)).split(/\r\n?|\n/);
  for await (const line of createInterface({ input: input.setEncoding('latin1'), crlfDelay: Infinity })) {
    yield decoded(Buffer.from(line, 'latin1'));
  }
}

function decoded(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Trouble('Standard input holds binary data, not lines of text.');
  return text;
}
