import { t as inEnglish, type Translate } from '../../../shared/base/messages.ts';
import type { Cause, CauseCode } from '../../../shared/protocol/causes.ts';
import { describeFileRefusal, type FileRefusal } from '../../../shared/protocol/file-refusals.ts';

export type Wording = (t: Translate) => string;

/**
 * A failure that the user can fix. Its message is shown as it is, with no stack trace. One that the desktop shell may
 * show is given as a `Wording`, which the shell calls with its owner's language.
 */
export class UserError extends Error {
  readonly #wording: Wording;

  constructor(message: string | Wording, options?: ErrorOptions) {
    const wording = typeof message === 'string' ? () => message : message;
    super(wording(inEnglish), options);
    this.#wording = wording;
  }

  describe(t: Translate): string {
    return this.#wording(t);
  }
}

/** One that a page may be told of, and will word in its own language. */
export class RefusedFileError extends UserError {
  readonly refusal: FileRefusal;

  constructor(refusal: FileRefusal, message = messageOfRefusal(refusal)) {
    super(message);
    this.refusal = refusal;
  }
}

/** For the command line and for other programs, which are given a cause in the system's own words. */
export function messageOfRefusal(refusal: FileRefusal): string {
  return describeFileRefusal('cause' in refusal ? { ...refusal, causeCode: undefined } : refusal);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's name for a failure, such as `EADDRINUSE`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export const SQLITE = { BUSY: 5, READONLY: 8, IOERR: 10, CORRUPT: 11, FULL: 13, NOTADB: 26 };

export function sqliteCodeOf(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined;
}

const CAUSE_CODES = new Map<unknown, CauseCode>([
  ['ENOSPC', 'disk-full'],
  ['EDQUOT', 'disk-full'],
  [SQLITE.FULL, 'disk-full'],
  ['EIO', 'disk-failed'],
  [SQLITE.IOERR, 'disk-failed'],
  ['EROFS', 'read-only'],
  ['EACCES', 'no-permission'],
  ['EPERM', 'no-permission'],
  [SQLITE.READONLY, 'no-permission'],
  ['EEXIST', 'not-a-folder'],
  ['ENOTDIR', 'not-a-folder'],
  [SQLITE.CORRUPT, 'damaged'],
  [SQLITE.NOTADB, 'damaged'],
  ['RESTORING', 'restoring'],
]);

/** The code is that of the error, or of whichever error lies behind it. */
export function causeOf(error: unknown): Cause {
  const behind = error instanceof Error && error.cause !== undefined ? causeOf(error.cause).causeCode : undefined;
  return { cause: messageOf(error), causeCode: CAUSE_CODES.get(sqliteCodeOf(error) ?? codeOf(error)) ?? behind };
}
