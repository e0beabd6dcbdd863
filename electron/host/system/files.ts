import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { describeCause } from '../../../shared/protocol/causes.ts';
import type { FileRefusal } from '../../../shared/protocol/file-refusals.ts';
import { causeOf, codeOf, RefusedFileError, UserError } from './errors.ts';

export const MEGABYTE = 1024 * 1024;

export interface FileLimit {
  readonly maxBytes: number;
  /** The kind of file, for messages: "word file". */
  readonly what: string;
}

export const GCG_FILE_LIMIT: FileLimit = { maxBytes: 5 * MEGABYTE, what: 'game record' };

export function tooLarge({ maxBytes, what }: FileLimit): FileRefusal & { code: 'file-too-large' } {
  return { code: 'file-too-large', megabytes: Number((maxBytes / MEGABYTE).toPrecision(3)), what };
}

export function describeTooLarge(subject: string, limit: FileLimit): string {
  return `${subject} is too large: the limit for a ${limit.what} is ${tooLarge(limit).megabytes} MB.`;
}

/** The text of a file that a person brings, whichever way their editor saved it. */
export async function readTextFile(path: string, limit: FileLimit): Promise<string> {
  const { decodeText } = await import('./text.ts');
  const text = decodeText(readBytes(path, limit));
  if (text === undefined) throw new UserError(`${path} holds binary data. Save the ${limit.what} as plain text.`);
  return text;
}

export function readBytes(path: string, limit: FileLimit): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = withFile(path, 'r', (file) => readAtMost(file, limit.maxBytes));
  } catch (error) {
    throw toReadError(error, path, limit);
  }
  if (bytes) return bytes;
  throw new RefusedFileError(tooLarge(limit), describeTooLarge(path, limit));
}

function readAtMost(file: number, maxBytes: number): Uint8Array | undefined {
  const stats = fstatSync(file);
  if (stats.isFile() && stats.size > maxBytes) return undefined;

  // A pipe does not tell its size, so the count is kept while reading too.
  const chunks: Uint8Array[] = [];
  for (let total = 0; total <= maxBytes;) {
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const length = readSync(file, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  return undefined;
}

function toReadError(error: unknown, path: string, { what }: FileLimit): RefusedFileError {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return new RefusedFileError({ code: 'no-such-file' }, `${path} does not exist.`);
  if (code === 'EISDIR') return new RefusedFileError({ code: 'not-a-file' }, `${path} is a folder, not a ${what}.`);
  const cause = causeOf(error);
  return new RefusedFileError(
    { code: 'unreadable-file', ...cause },
    `${path} cannot be read: ${describeCause(cause)}.`,
  );
}

export function withFile<Value>(path: string, flags: 'r' | 'r+', use: (file: number) => Value): Value {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** A file's first bytes, padded with zeros if it is shorter. */
export function readStart(path: string, length: number): Buffer {
  const start = Buffer.alloc(length);
  withFile(path, 'r', (file) => readSync(file, start));
  return start;
}

/** The file appears whole or not at all. Returns its size. */
export async function writeFileAtomically(path: string, content: AsyncIterable<Uint8Array | string>): Promise<number> {
  const partPath = `${path}.${process.pid}.part`;
  const file = await open(partPath, 'w', 0o600);
  try {
    await writeFile(file, content);
    await file.sync();
    const { size } = await file.stat();
    await file.close();
    await rename(partPath, path);
    return size;
  } finally {
    await file.close();
    await rm(partPath, { force: true });
  }
}
