// What SQLite would either report obscurely or, worse, tidy away.
import { accessSync, closeSync, constants, openSync, readSync, statSync, type Stats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { codeOf } from '../trouble.ts';

const WAL_HEADER_BYTES = 32;
/** The last bit gives the byte order of the log's checksums. */
const WAL_MAGIC = [0x377f0682, 0x377f0683];

const FILE_ERRORS: Readonly<Record<string, string>> = {
  EROFS: 'the disk is read-only',
  EACCES: 'permission to write there is denied',
  EPERM: 'permission to write there is denied',
  ENOSPC: 'the disk is full',
  EEXIST: 'it is not a folder',
  ENOTDIR: 'it is not a folder',
};

/** A failure of the file system in plain words, if it is a common one. */
export function describeFileError(error: unknown): string | undefined {
  return FILE_ERRORS[String(codeOf(error))];
}

/** Throws unless the file, and a log beside it, can be written. */
export function checkWritable(file: string): void {
  if (statOf(file)?.isDirectory()) throw new Error(`${basename(file)} is a folder`);
  for (const path of [dirname(file), file, walPath(file)]) if (statOf(path)) accessSync(path, constants.W_OK);
}

/** After a kill, the log holds the latest moves. SQLite deletes one that it cannot use, and opens without a word. */
export function findWalDamage(file: string): string | undefined {
  if ((statOf(walPath(file))?.size ?? 0) <= WAL_HEADER_BYTES) return undefined;
  if (!statOf(file)?.size) return 'it is empty or missing, though its log is not';
  return WAL_MAGIC.includes(readMagic(walPath(file)))
    ? undefined
    : `its log, ${basename(walPath(file))}, cannot be read`;
}

function walPath(file: string): string {
  return `${file}-wal`;
}

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

function readMagic(path: string): number {
  const mark = Buffer.alloc(4);
  const log = openSync(path, 'r');
  try {
    readSync(log, mark);
    return mark.readUInt32BE();
  } finally {
    closeSync(log);
  }
}
