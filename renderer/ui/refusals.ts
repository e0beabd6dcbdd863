import type { QueryRefusal } from '../../shared/dictionary/search.ts';
import type { HostRefusal, Refusal } from '../../shared/protocol/refusals.ts';
import { plural, t } from '../locale/messages.ts';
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
  'bad-command': t('The host did not understand that. Try reloading the page.'),
  'host-fault': t('Something went wrong in the host, and nothing was changed.'),
  'house-restored': t('That was not done: the house has just been restored from a backup.'),
  'outbox-full': t('Too many moves are waiting for the host. Carry on when it is back.'),
  'bad-name': ({ limit }) => t('A name needs 1 to {limit} characters.', { limit }),
  'table-full': ({ limit }) => t('This game seats {limit} at most.', { limit }),
  'too-many-tables': ({ limit }) =>
    t('People are at {limit} tables, the house’s limit. Try again when one is free.', { limit }),
  'owner-only': t('Only the owner of the house can do that.'),
  'no-such-guest': t('That guest has already gone.'),
  'no-such-table': t('That game is no longer here.'),
  'game-damaged': t('That game is damaged, and cannot be opened.'),
  'no-such-seat': t('That seat is no longer there.'),
  'not-your-seat': t('That seat is not on this device.'),
  'not-seated': t('Only the players can do that.'),
  'already-started': t('The game has already started.'),
  'not-started': t('The game has not started yet.'),
  'game-over': t('The game is over.'),
  'not-over': t('The game is not over yet.'),
  'one-device-each': t('This game is a race, so each player needs a device of their own.'),
  paused: t('The game is paused.'),
  'vote-under-way': t('The table has another question to answer first.'),
  'no-such-vote': t('That question is already settled.'),
  'no-such-claim': t('That request is already settled.'),
  'no-such-offer': t('That seat is no longer on offer.'),
  'no-last-game': t('You have not played a game in this house yet.'),
  'not-yours-to-answer': t('Someone else has to answer that.'),
  'no-computers': t('Computer players cannot join this way of playing.'),
  'computers-say-no': t('Computer players accept only words that are in the list.'),
  'no-such-level': t('This game has no such level.'),
  'not-a-computer': t('A person has that seat.'),
  'player-is-here': t('That player is here, so only they can hand their seat over.'),
  'dictionary-shut': t('You are playing a game that allows no look-ups. The dictionary opens when it is over.'),
  'nothing-to-judge': t('Type at least one word.'),
  'nothing-to-look-up': t('Type some letters first.'),
  'not-a-tile': ({ typed }) => t('“{typed}” is not one of this list’s tiles.', { typed }),
  'query-too-long': ({ limit }) => t('The dictionary takes {limit} tiles at most.', { limit }),
  'no-such-list': t('That word list is no longer in the house.'),
  'no-word-list': t('These tiles have no word list, so nothing can be looked up. The owner can import one.'),
  'cannot-be-a-word': t('A word needs two tiles or more, and only letters that the tiles have.'),
  'word-banned': t('That word is banned in this house.'),
  'too-many-words': ({ limit }) => t('The house has {limit} words of its own in this language, its limit.', { limit }),
  'no-such-person': t('That person is no longer on the list.'),
  'name-taken': t('Somebody on the list has that name. If they are the same person, merge the two.'),
  'too-many-people': ({ limit }) => t('The house knows {limit} people, its limit.', { limit }),
  'not-a-date': t('That is not a date. Write the year, month and day, such as 2027-01-31.'),
  'day-to-come': t('That day has not come yet.'),
  'no-puzzles': t('Puzzles are made from a built-in word list, and this house’s language has none.'),
  'puzzle-not-ready': t('The puzzle could not be made just now. Try again.'),
  'puzzle-finished': t('You have finished this puzzle.'),
  'already-tried': t('You have tried that already.'),
  'no-such-card': t('That card is no longer in this drill. Go back, and start another round.'),
  'drill-failed': t('The cards could not be dealt. Try again.'),
  'no-review': t('This game has no review.'),
  'review-failed': t('The review could not be worked out. Try again.'),

  // More than one game
  'no-hints': t('Hints are off for this seat.'),
  'not-in-play': t('The game is not in play.'),
  'not-yours-to-do': t('That cannot be done from this seat.'),
  'not-your-turn': t('It is not your turn.'),
  'not-your-tiles': t('Those are not your tiles.'),
  'not-joined': (refusal) =>
    'strays' in refusal
      ? t('Your tiles must all join up in one crossword.')
      : t('Your word must touch a tile that is already on the board.'),
  'square-taken': t('There is already a tile on that square.'),
  'turn-is-over': t('The game moved on before that arrived. Have another look.'),
  'nothing-to-take-back': t('There is no move that can be taken back.'),
};

type Text = string | ((refusal: never) => string);

const texts = new Map<string, Text>(Object.entries(COMMON));

/** A code has one meaning in every game, since a refusal may arrive after its table was left. Its first text stands. */
export function registerRefusals(wording: Readonly<Record<string, Text>>): void {
  for (const [code, text] of Object.entries(wording)) if (!texts.has(code)) texts.set(code, text);
}

export function describeRefusal(refusal: Refusal): string {
  // Another house may run a later version, with codes that this page has never heard of.
  const text = (texts.get(refusal.code) ?? t('The host refused that.')) as string | ((refusal: Refusal) => string);
  return typeof text === 'string' ? text : text(refusal);
}

export function describeMissingWords(words: readonly string[]): string {
  return plural(words.length, '{words} is not in the word list.', '{words} are not in the word list.', {
    words: listed(words),
  });
}
