import type { BoardReading } from '../core/board-reading.ts';
import type { TableId } from './views.ts';

export const MAX_PHOTO_BYTES = 32 * 1024 * 1024;
/** A "50-megapixel" camera makes up to 51 million. */
export const MAX_PHOTO_PIXELS = 52_000_000;
/** A larger photo is scaled down to about this before it is read, so a page need send no more. */
export const PHOTO_SIDE = 2000;

/** POST a JPEG or a PNG here. */
export function photoPath(table: TableId): string {
  return `/photos/${table}`;
}

export interface PhotoReply {
  readonly squares: BoardReading;
  /** A square JPEG as a `data:` URL: the board straightened and upright, whose edges are those of the grid. */
  readonly picture: string;
}

/** Why no whole grid was found. */
export interface GridRefusal {
  readonly code: 'no-board' | 'board-cut-off' | 'board-too-small' | 'too-dark' | 'too-blurred';
}

export type PictureRefusal =
  | { readonly code: 'empty-file' | 'not-a-picture' | 'damaged-picture' | 'file-too-large' | 'too-many-pixels' }
  /** `format` is a name such as HEIC, WebP or PDF. */
  | { readonly code: 'other-format'; readonly format: string };

export type PhotoRefusal =
  | GridRefusal
  | PictureRefusal
  /** The first two pass: send the photo again in a moment. */
  | { readonly code: 'too-many-photos' | 'reader-busy' | 'reader-failed' | 'reader-timed-out' | 'not-your-sheet' };

/** The body of a refusal. One that any upload can meet, such as a 401, is a `FileError`. */
export interface PhotoError {
  readonly error: PhotoRefusal & { readonly line: 0; readonly message: string };
}
