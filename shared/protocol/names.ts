import { lettersOf } from '../base/letters.ts';
import { LIMITS } from './limits.ts';

// Control characters, and the marks that would turn round the text that follows a name.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

const INVISIBLE = /^[\p{Default_Ignorable_Code_Point} ]*$/u;

// One letter can carry any number of accents, so the stored size needs a limit of its own.
const MAX_CODE_UNITS = LIMITS.nameLength * 12;

/** A name as it is kept and shown, or nothing if it is empty or too long. Any script will do. */
export function normalizeName(typed: string): string | undefined {
  const name = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  if (INVISIBLE.test(name) || name.length > MAX_CODE_UNITS) return undefined;
  return lettersOf(name).length <= LIMITS.nameLength ? name : undefined;
}

/** The first letters of a name, each with its accents. */
export function truncateName(name: string, letters: number): string {
  return lettersOf(name.slice(0, MAX_CODE_UNITS)).slice(0, letters).join('');
}

/** Whether two names differ only in case, spacing or characters that cannot be seen. */
export function looksLike(one: string, other: string): boolean {
  const plain = (name: string): string =>
    nameKey(name.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point} ]/gu, ''));
  return plain(one) === plain(other);
}

/** Alike for Zoë and ZOË, who are one person. Zoe is another, until the owner merges them. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}
