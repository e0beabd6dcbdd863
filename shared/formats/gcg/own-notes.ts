// Sentences that we put in a record for people to read. Unlike markers they stay among its notes, in English, and a page
// that knows one again can word it in its own language.
import { fill, type Value } from '../../base/messages.ts';

/** Saved files depend on the wording. */
const WORDING = {
  'notes-cut': 'Some notes of the record were too long to keep, and are cut short.',
  'challenged-off': 'A play was challenged off.',
  'turn-lost': 'This turn was lost to a challenge.',
  unplaced: 'It was {word} at {square}.',
  'begun-later':
    'The sheet was begun after these plays. Their order and players are a guess, so their points are taken off.',

  // In the description.
  'not-standard': 'Not a standard game.',
  short: 'It is a short game, with half the tiles.',
  handicap: 'It has a handicap, written as extra points.',
  'head-start': '{name} has a head start of {number}.',
  multiplier: 'Each play by {name} counts {number} times.',
} as const;

/** Strict, so that a player's "It was good at first." is left alone. */
const GAPS = {
  word: String.raw`(?<word>\p{Lu}+)`,
  square: String.raw`(?<square>\d+[A-Z]|[A-Z]\d+)`,
  name: String.raw`(?<name>\S+)`,
  number: String.raw`(?<number>\d+(?:\.\d+)?)`,
};

export interface OwnNote extends Partial<Readonly<Record<keyof typeof GAPS, string>>> {
  readonly kind: keyof typeof WORDING;
}

const PATTERNS = Object.entries(WORDING).map(([kind, wording]) => ({
  kind: kind as OwnNote['kind'],
  pattern: new RegExp(`^${fill(wording.replaceAll('.', '\\.'), GAPS)}$`, 'u'),
}));

export function makeOwnNote(kind: OwnNote['kind'], values?: Partial<Record<keyof typeof GAPS, Value>>): string {
  return fill(WORDING[kind], values);
}

export function parseOwnNote(text: string): OwnNote | undefined {
  const found = PATTERNS.find(({ pattern }) => pattern.test(text));
  return found && { kind: found.kind, ...found.pattern.exec(text)?.groups };
}
