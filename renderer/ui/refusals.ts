import type { QueryRefusal } from '../../shared/dictionary/search.ts';
import type { HostRefusal, Refusal } from '../../shared/protocol/refusals.ts';
import { listed } from './format.ts';

type Wording<Of, Codes extends string> = {
  readonly [Code in Codes]: string | ((refusal: Of & { code: Code }) => string);
};

type CommonCode =
  | (HostRefusal | QueryRefusal)['code']
  | 'no-hints'
  | 'not-in-play'
  | 'not-yours-to-do'
  | 'not-your-turn'
  | 'not-your-tiles'
  | 'not-joined'
  | 'square-taken'
  | 'turn-is-over'
  | 'nothing-to-take-back';

/** The text for each of a game's own refusal codes. */
export type RefusalWording<Of extends { readonly code: string }> = Wording<Of, Exclude<Of['code'], CommonCode>>;

const COMMON: Wording<Refusal, CommonCode> = {
  // The house
  'bad-command': 'The host did not understand that. Try reloading the page.',
  'host-fault': 'Something went wrong in the host, and nothing was changed.',
  'house-restored': 'That was not done: the house has just been restored from a backup.',
  'outbox-full': 'Too many moves are waiting for the host. Carry on when it is back.',
  'bad-name': ({ limit }) => `A name needs 1 to ${limit} characters.`,
  'table-full': ({ limit }) => `This game seats ${limit} at most.`,
  'too-many-tables': ({ limit }) => `People are at ${limit} tables, the house’s limit. Try again when one is free.`,
  'owner-only': 'Only the owner of the house can do that.',
  'no-such-guest': 'That guest has already gone.',
  'no-such-table': 'That game is no longer here.',
  'game-damaged': 'That game is damaged, and cannot be opened.',
  'no-such-seat': 'That seat is no longer there.',
  'not-your-seat': 'That seat is not on this device.',
  'not-seated': 'Only the players can do that.',
  'already-started': 'The game has already started.',
  'not-started': 'The game has not started yet.',
  'game-over': 'The game is over.',
  'not-over': 'The game is not over yet.',
  'one-device-each': 'This game is a race, so each player needs a device of their own.',
  paused: 'The game is paused.',
  'vote-under-way': 'The table has another question to answer first.',
  'no-such-vote': 'That question is already settled.',
  'no-such-claim': 'That request is already settled.',
  'no-such-offer': 'That seat is no longer on offer.',
  'no-last-game': 'You have not played a game in this house yet.',
  'not-yours-to-answer': 'Someone else has to answer that.',
  'no-computers': 'Computer players cannot join this way of playing.',
  'computers-say-no': 'Computer players accept only words that are in the list.',
  'no-such-level': 'This game has no such level.',
  'not-a-computer': 'A person has that seat.',
  'player-is-here': 'That player is here, so only they can hand their seat over.',
  'dictionary-shut': 'You are playing a game that allows no look-ups. The dictionary opens when it is over.',
  'nothing-to-judge': 'Type at least one word.',
  'nothing-to-look-up': 'Type some letters first.',
  'not-a-tile': ({ typed }) => `“${typed}” is not one of this list’s tiles.`,
  'query-too-long': ({ limit }) => `The dictionary takes ${limit} tiles at most.`,
  'no-such-list': 'That word list is no longer in the house.',
  'no-word-list': 'These tiles have no word list, so nothing can be looked up. The owner can import one.',
  'cannot-be-a-word': 'A word needs two tiles or more, and only letters that the tiles have.',
  'word-banned': 'That word is banned in this house.',
  'too-many-words': ({ limit }) => `The house has ${limit} words of its own in this language, its limit.`,
  'no-such-person': 'That person is no longer on the list.',
  'name-taken': 'Somebody on the list has that name. If they are the same person, merge the two.',
  'too-many-people': ({ limit }) => `The house knows ${limit} people, its limit.`,
  'not-a-date': 'That is not a date. Write the year, month and day, such as 2027-01-31.',
  'day-to-come': 'That day has not come yet.',
  'no-puzzles': 'Puzzles are made from a built-in word list, and this house’s language has none.',
  'puzzle-not-ready': 'The puzzle could not be made just now. Try again.',
  'puzzle-finished': 'You have finished this puzzle.',
  'already-tried': 'You have tried that already.',
  'no-such-card': 'That card is no longer in this drill. Go back, and start another round.',
  'drill-failed': 'The cards could not be dealt. Try again.',
  'no-review': 'This game has no review.',
  'review-failed': 'The review could not be worked out. Try again.',

  // More than one game
  'no-hints': 'Hints are off for this seat.',
  'not-in-play': 'The game is not in play.',
  'not-yours-to-do': 'That cannot be done from this seat.',
  'not-your-turn': 'It is not your turn.',
  'not-your-tiles': 'Those are not your tiles.',
  'not-joined': (refusal) =>
    'strays' in refusal
      ? 'Your tiles must all join up in one crossword.'
      : 'Your word must touch a tile that is already on the board.',
  'square-taken': 'There is already a tile on that square.',
  'turn-is-over': 'The game moved on before that arrived. Have another look.',
  'nothing-to-take-back': 'There is no move that can be taken back.',
};

type Text = string | ((refusal: never) => string);

const texts = new Map<string, Text>(Object.entries(COMMON));

/** A code has one meaning in every game, since a refusal may arrive after its table was left. Its first text stands. */
export function registerRefusals(wording: Readonly<Record<string, Text>>): void {
  for (const [code, text] of Object.entries(wording)) if (!texts.has(code)) texts.set(code, text);
}

export function describeRefusal(refusal: Refusal): string {
  // Another house may run a later version, with codes that this page has never heard of.
  const text = (texts.get(refusal.code) ?? 'The host refused that.') as string | ((refusal: Refusal) => string);
  return typeof text === 'string' ? text : text(refusal);
}

export function describeMissingWords(words: readonly string[]): string {
  return `${listed(words)} ${words.length === 1 ? 'is' : 'are'} not in the word list.`;
}
