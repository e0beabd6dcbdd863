// The detector's models take about 50 MB and a tenth of a second to load, so import this module at first use.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { stripVTControlCharacters } from 'node:util';

const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/**
 * ASCII that says nothing about the encoding but misleads the detector, which is shown a letter in its place. It would
 * take a list that opens with OTTO for a font, digits in UTF-16 for Chinese, and a colour code or a DOS end-of-file
 * mark for binary data.
 */
// eslint-disable-next-line no-control-regex
const MISLEADING = /^[a-z]|[!-@\x1b]|\x1a(?=\s*$)/gi;

/** Reads UTF-8 or UTF-16, with or without a byte order mark, or Windows-1252. `undefined` if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = detectEncoding(bytes);
  // Output saved from a terminal keeps its colour codes.
  return encoding === null ? undefined : stripVTControlCharacters(iconv.decode(bytes, encoding));
}

/** Turns a UTF-16 stream into UTF-8, in which a line break is one byte. Any other stream passes through. */
export async function* utf16ToUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: ReturnType<typeof iconv.getDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = detectEncoding(chunk) ?? '';
      decoder = /^utf-16/i.test(encoding) ? iconv.getDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.write(chunk)) : chunk;
  }
}

function detectEncoding(bytes: Uint8Array): string | null {
  // Without more letters after it, a last byte of "é" in Windows-1252 would pass for UTF-8 that was cut short.
  const sample = Buffer.from(`${Buffer.from(bytes).toString('latin1').replace(MISLEADING, 'a')}aaaa`, 'latin1');
  return chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: sample.length }).encoding;
}
