import { range } from '../base/lists.ts';
import { draw, seededRandom, type Random } from '../base/random.ts';
import type { Face } from '../words/alphabet.ts';

/** No vowels or digits, and none of the consonants that make a rude word legible without them. */
const CODE_LETTERS = 'BCDGHJLMPQRSVWXZ';
const CODE_LENGTH = 6;

const WELL_FORMED = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export interface Deal {
  readonly code: string;
  /** Every tile, in the order it is drawn. */
  readonly order: readonly Face[];
}

/** The code as it is shown, such as `BCD-GHJ`. Case, spaces and dashes do not matter. */
export function parseDealCode(text: string): string | undefined {
  const letters = text.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  return WELL_FORMED.test(letters) ? hyphenated(letters) : undefined;
}

export function makeDealCode(random: Random): string {
  const letters = range(CODE_LENGTH).map(() => CODE_LETTERS.charAt(random(CODE_LETTERS.length)));
  return hyphenated(letters.join(''));
}

/** Each deal's code follows from the one before, so the first code shares a whole set of rounds. */
export function dealsFrom(code: string, tiles: readonly Face[], rounds: number): Deal[] {
  if (rounds === 0) return [];
  const random = seededRandom(seedOf(code));
  const order = draw(tiles, tiles.length, random);
  return [{ code, order }, ...dealsFrom(makeDealCode(random), tiles, rounds - 1)];
}

/** Luck for a deal's nth dump. It comes from the code too, so the same play meets the same tiles. */
export function dumpRandom({ code }: Deal, dumpsBefore: number): Random {
  return seededRandom(seedOf(code) + 1 + dumpsBefore);
}

function hyphenated(letters: string): string {
  return `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`;
}

function seedOf(code: string): number {
  const digits = Array.from(code.replace('-', ''), (letter) => CODE_LETTERS.indexOf(letter));
  return digits.reduce((seed, digit) => seed * CODE_LETTERS.length + digit, 0);
}
