import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { parseJson } from '../../../shared/base/json.ts';
import { codeOf, messageOf, UserError } from '../system/errors.ts';
import { describeTooLarge, MEGABYTE } from '../system/files.ts';
import {
  anyHeaderSchema,
  BACKUP_LIMIT,
  BACKUP_VERSION,
  headerSchema,
  lineSchema,
  MAX_LINE_BYTES,
  MAX_UNPACKED_BYTES,
  SIGNATURE,
  type BackupHeader,
  type BackupLine,
} from './format.ts';

/** The file is to blame, and not the house or its disk. The message does not name the file. */
export class BadBackupError extends UserError {}

export function damagedBackup(how: string): BadBackupError {
  return new BadBackupError(`This backup is damaged: ${how}.`);
}

type ReadLine = (BackupLine & { readonly size: number }) | (BackupHeader & { readonly type: 'heading' });

const NEWLINE = 0x0a;
const NOT_A_BACKUP = 'This is not a Tilehouse backup.';

const GZIP_MAGIC = '\x1f\x8b';

/** What people bring in place of a backup, by how each begins. */
const OTHER_FORMATS = [
  ['PK\x03\x04', 'It is a zip file: if the backup is inside, take it out first.'],
  ['SQLite format 3', 'It is a database: if it is a house’s own, start Tilehouse on its folder with --data.'],
  [SIGNATURE, 'It has been unpacked, and so cannot be checked for damage: choose the file as it was saved.'],
] as const;

/** The heading and then each line, checked. Only once the last has come is the file known to be whole. */
export async function* readBackup(path: string): AsyncGenerator<ReadLine> {
  let number = 0;
  for await (const text of splitLines(decompress(path))) {
    const value = parseJson(text);
    if (++number === 1) {
      yield { ...parseHeader(value), type: 'heading' };
    } else {
      const read = lineSchema.safeParse(value);
      if (!read.success) throw damagedBackup(`its line ${number} cannot be read`);
      yield { ...read.data, size: text.length };
    }
  }
}

function parseHeader(value: unknown): BackupHeader {
  const read = headerSchema.safeParse(value);
  if (read.success) return read.data;
  const version = anyHeaderSchema.safeParse(value).data?.version ?? 0;
  if (version <= BACKUP_VERSION) throw damagedBackup('its heading cannot be read');
  throw new BadBackupError(
    `This backup was made by a newer Tilehouse (format ${version}; this one reads up to ${BACKUP_VERSION}). ` +
      'Update Tilehouse to restore it.',
  );
}

async function* decompress(path: string): AsyncGenerator<Buffer> {
  let start = '';
  let size = 0;
  try {
    await checkSize(path);
    await checkStart(path);
    // A failure also ends the stream that is read here, and so is not lost.
    const chunks = pipeline(createReadStream(path), createGunzip({ chunkSize: 64 * 1024 }), () => undefined);
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      start += chunk.toString('latin1', 0, SIGNATURE.length - start.length);
      if (!SIGNATURE.startsWith(start)) throw new BadBackupError(NOT_A_BACKUP);
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw damagedBackup(`it unpacks to over ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
      yield chunk;
    }
  } catch (error) {
    throw toBadBackupError(error);
  }
  if (start !== SIGNATURE) throw new BadBackupError(NOT_A_BACKUP);
}

async function checkSize(path: string): Promise<void> {
  const file = await stat(path);
  if (!file.isFile()) throw new BadBackupError('This is not a file.');
  if (file.size === 0) throw new BadBackupError('The file is empty.');
  if (file.size > BACKUP_LIMIT.maxBytes) throw new BadBackupError(describeTooLarge('The file', BACKUP_LIMIT));
}

async function checkStart(path: string): Promise<void> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SIGNATURE.length)).finally(() => file.close());
  const start = buffer.toString('latin1');
  if (start.startsWith(GZIP_MAGIC)) return;
  const advice = OTHER_FORMATS.find(([begins]) => start.startsWith(begins))?.[1];
  throw new BadBackupError(advice ? `${NOT_A_BACKUP} ${advice}` : NOT_A_BACKUP);
}

function toBadBackupError(error: unknown): BadBackupError {
  if (error instanceof BadBackupError) return error;
  if (codeOf(error) === 'ENOENT') return new BadBackupError('There is no such file.');
  if (codeOf(error) === 'Z_BUF_ERROR') return damagedBackup('it is cut short');
  if (String(codeOf(error)).startsWith('Z_')) return damagedBackup('some of its bytes have changed');
  return new BadBackupError(`The file cannot be read: ${messageOf(error)}`);
}

/** `readline` would hold a line of any length. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, from);
      const part = chunk.subarray(from, end < 0 ? chunk.length : end + 1);
      from += part.length;
      length += part.length;
      if (length > MAX_LINE_BYTES) throw damagedBackup(`it has a line of over ${MAX_LINE_BYTES / MEGABYTE} MB`);
      parts.push(part);
      if (end < 0) break;
      yield Buffer.concat(parts).toString();
      [parts, length] = [[], 0];
    }
  }
  if (length > 0) throw damagedBackup('it is cut short');
}
