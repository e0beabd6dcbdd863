import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { codeOf, messageOf, UserError } from './trouble.ts';

export const MEGABYTE = 1024 * 1024;

export interface FileLimit {
  readonly maxBytes: number;
  /** The kind of file, for messages: "word file". */
  readonly what: string;
}

export const GCG_FILE_LIMIT: FileLimit = { maxBytes: 5 * MEGABYTE, what: 'game record' };

export function describeTooLarge(subject: string, { maxBytes: mostBytes, what }: FileLimit): string {
  return `${subject} is too large: the limit for a ${what} is ${Number((mostBytes / MEGABYTE).toPrecision(3))} MB.`;
}

/** The text of a file that a person brings, whichever way their editor saved it. */
export function readTextFile(path: string, limit: FileLimit): string {
  const text = decodeText(readBytes(path, limit));
  if (text === undefined) throw new UserError(`${path} holds binary data. Save the ${limit.what} as plain text.`);
  return text;
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. Nothing if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  const decoded = encoding ? new TextDecoder(encoding).decode(bytes) : decodeEightBit(bytes);
  // Output saved from a terminal keeps its colour codes.
  const text = stripVTControlCharacters(decoded);
  return looksBinary(text) ? undefined : text;
}

/** The encoding that the start of a text gives away, if it does. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  return markedEncoding(bytes) ?? unmarkedUtf16(bytes);
}

const SAMPLE_SIZE = 4096;

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

/** In UTF-16 a Latin letter has one zero byte, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const mostlyZero = (side: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no œ, dashes or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A stray control character is forgiven: DOS editors end a file with one. */
function looksBinary(text: string): boolean {
  const controls = text.slice(0, SAMPLE_SIZE).match(/[^\P{Cc}\s]/gu) ?? [];
  return text.includes('\0') || controls.length > 1 + Math.min(text.length, SAMPLE_SIZE) / 50;
}

export function readBytes(path: string, limit: FileLimit): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = readAtMost(path, limit.maxBytes);
  } catch (error) {
    throw new UserError(`${path} ${describeReadError(error, limit.what)}.`, { cause: error });
  }
  if (bytes) return bytes;
  throw new UserError(describeTooLarge(path, limit));
}

function readAtMost(path: string, mostBytes: number): Uint8Array | undefined {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.isFile() && stats.size > mostBytes) return undefined;

    // A pipe does not tell its size, so the count is kept while reading too.
    const chunks: Uint8Array[] = [];
    for (let total = 0; total <= mostBytes;) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

function describeReadError(error: unknown, what: string): string {
  switch (codeOf(error)) {
    case 'ENOENT':
    case 'ENOTDIR':
      return 'does not exist';
    case 'EISDIR':
      return `is a folder, not a ${what}`;
    case 'EACCES':
    case 'EPERM':
      return 'cannot be read: permission is denied';
    default:
      return `cannot be read: ${messageOf(error)}`;
  }
}
