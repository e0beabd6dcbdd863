import { refuse, succeed, type Result } from '../base/result.ts';
import { fold, spell, type Alphabet, type Face } from '../words/alphabet.ts';
import { BLANK } from '../words/tile-sets.ts';

/** In a pattern, any run of tiles or none. */
export const ANY_RUN = '*';

/** The most tiles and marks in a search. It is a bit short of 32, since a pattern's places are bits of a number. */
export const MAX_QUERY_LENGTH = 30;

export type QueryRefusal =
  | { readonly code: 'nothing-to-look-up' }
  | { readonly code: 'not-a-tile'; readonly typed: string }
  | { readonly code: 'query-too-long'; readonly limit: number };

/**
 * The tiles that were typed, with any of the allowed `marks` among them. A dot or an underscore is a blank too, as
 * crossword solvers write it. A space parts tiles, so that Spanish `C H` is two and `CH` is one.
 */
export function parseQuery(
  typed: string,
  alphabet: Alphabet,
  marks: readonly string[],
  limit = MAX_QUERY_LENGTH,
): Result<Face[], QueryRefusal> {
  const faces: Face[] = [];
  for (const [piece] of typed.matchAll(/[\p{L}\p{M}]+|\S/gu)) {
    const mark = /^[._]$/.test(piece) ? BLANK : piece;
    const tiles = marks.includes(mark) ? [mark] : spell(piece, alphabet);
    if (!tiles) return refuse({ code: 'not-a-tile', typed: firstUnknownLetter(piece, alphabet) });
    faces.push(...tiles);
  }
  if (faces.length === 0) return refuse({ code: 'nothing-to-look-up' });
  return faces.length > limit ? refuse({ code: 'query-too-long', limit }) : succeed(faces);
}

function firstUnknownLetter(piece: string, alphabet: Alphabet): string {
  return Array.from(fold(piece, alphabet)).find((letter) => !alphabet.includes(letter)) ?? piece;
}
