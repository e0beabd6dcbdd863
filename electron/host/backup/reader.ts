import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { parseJson } from '../../../shared/core/json.ts';
import { MEGABYTE, tooLarge } from '../text-file.ts';
import { codeOf, messageOf, Trouble } from '../trouble.ts';
import {
  anyHeading,
  BACKUP_LIMIT,
  BACKUP_VERSION,
  heading,
  line,
  MOST_LINE_BYTES,
  MOST_UNPACKED_BYTES,
  SIGNATURE,
  type Heading,
  type Line,
} from './format.ts';

/** The file is to blame, and not the house or its disk. The message does not name the file. */
export class BadBackup extends Trouble {}

export function damaged(how: string): BadBackup {
  return new BadBackup(`This backup is damaged: ${how}.`);
}

type ReadLine = (Line & { readonly size: number }) | (Heading & { readonly type: 'heading' });

const NEWLINE = 0x0a;
const NOT_A_BACKUP = 'This is not a Tilehouse backup.';

const GZIP = '\x1f\x8b';

/** What people bring in place of a backup, by how each begins. */
const MISTAKES = [
  ['PK\x03\x04', 'It is a zip file: if the backup is inside, take it out first.'],
  ['SQLite format 3', 'It is a database: if it is a house’s own, start Tilehouse on its folder with --data.'],
  [SIGNATURE, 'It has been unpacked, and so cannot be checked for damage: choose the file as it was saved.'],
] as const;

/** The heading and then each line, checked. Only once the last has come is the file known to be whole. */
export async function* readBackup(path: string): AsyncGenerator<ReadLine> {
  let number = 0;
  for await (const text of linesIn(unpacked(path))) {
    const value = parseJson(text);
    if (++number === 1) {
      yield { ...readHeading(value), type: 'heading' };
    } else {
      const read = line.safeParse(value);
      if (!read.success) throw damaged(`its line ${number} cannot be read`);
      yield { ...read.data, size: text.length };
    }
  }
}

function readHeading(value: unknown): Heading {
  const read = heading.safeParse(value);
  if (read.success) return read.data;
  const version = anyHeading.safeParse(value).data?.version ?? 0;
  if (version <= BACKUP_VERSION) throw damaged('its heading cannot be read');
  throw new BadBackup(
    `This backup was made by a newer Tilehouse (format ${version}; this one reads up to ${BACKUP_VERSION}). ` +
      'Update Tilehouse to restore it.',
  );
}

async function* unpacked(path: string): AsyncGenerator<Buffer> {
  let start = '';
  let size = 0;
  try {
    await checkSize(path);
    await checkStart(path);
    // A failure also ends the stream that is read here, and so is not lost.
    const chunks = pipeline(createReadStream(path), createGunzip({ chunkSize: 64 * 1024 }), () => undefined);
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      start += chunk.toString('latin1', 0, SIGNATURE.length - start.length);
      if (!SIGNATURE.startsWith(start)) throw new BadBackup(NOT_A_BACKUP);
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw damaged(`it unpacks to over ${MOST_UNPACKED_BYTES / MEGABYTE} MB`);
      yield chunk;
    }
  } catch (error) {
    throw explain(error);
  }
  if (start !== SIGNATURE) throw new BadBackup(NOT_A_BACKUP);
}

async function checkSize(path: string): Promise<void> {
  const file = await stat(path);
  if (!file.isFile()) throw new BadBackup('This is not a file.');
  if (file.size === 0) throw new BadBackup('The file is empty.');
  if (file.size > BACKUP_LIMIT.mostBytes) throw new BadBackup(tooLarge('The file', BACKUP_LIMIT));
}

async function checkStart(path: string): Promise<void> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SIGNATURE.length)).finally(() => file.close());
  const start = buffer.toString('latin1');
  if (start.startsWith(GZIP)) return;
  const advice = MISTAKES.find(([begins]) => start.startsWith(begins))?.[1];
  throw new BadBackup(advice ? `${NOT_A_BACKUP} ${advice}` : NOT_A_BACKUP);
}

function explain(error: unknown): BadBackup {
  if (error instanceof BadBackup) return error;
  if (codeOf(error) === 'ENOENT') return new BadBackup('There is no such file.');
  if (codeOf(error) === 'Z_BUF_ERROR') return damaged('it is cut short');
  if (String(codeOf(error)).startsWith('Z_')) return damaged('some of its bytes have changed');
  return new BadBackup(`The file cannot be read: ${messageOf(error)}`);
}

/** `readline` would hold a line of any length. */
async function* linesIn(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, from);
      const part = chunk.subarray(from, end < 0 ? chunk.length : end + 1);
      from += part.length;
      length += part.length;
      if (length > MOST_LINE_BYTES) throw damaged(`it has a line of over ${MOST_LINE_BYTES / MEGABYTE} MB`);
      parts.push(part);
      if (end < 0) break;
      yield Buffer.concat(parts).toString();
      [parts, length] = [[], 0];
    }
  }
  if (length > 0) throw damaged('it is cut short');
}
