import { describeFileRefusal, type FileRefusal } from '../../../shared/protocol/file-refusals.ts';

/** A failure that the user can fix. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {}

/** One that a page may be told of, and will word in its own language. */
export class RefusedFileError extends UserError {
  readonly refusal: FileRefusal;

  constructor(refusal: FileRefusal) {
    super(describeFileRefusal(refusal));
    this.refusal = refusal;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's name for a failure, such as `EADDRINUSE`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
