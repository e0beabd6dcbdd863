import type { Refusal } from '../../shared/protocol/refusals.ts';
import { counted, listed } from './format.ts';

type Wording = { readonly [Code in Refusal['code']]: string | ((refusal: Refusal & { code: Code }) => string) };

function notInList(words: readonly string[]): string {
  return `${listed(words)} ${words.length === 1 ? 'is' : 'are'} not in the word list.`;
}

const WORDING: Wording = {
  // The house
  'bad-command': 'The host did not understand that. Try reloading the page.',
  'host-fault': 'Something went wrong in the host, and nothing was changed.',
  'outbox-full': 'Too many moves are waiting for the host. Carry on when it is back.',
  'bad-name': ({ limit }) => `A name needs 1 to ${limit} characters.`,
  'table-full': ({ limit }) => `This game seats ${limit} at most.`,
  'too-many-tables': ({ limit }) => `The house has ${limit} unfinished games, its limit. Finish or delete one first.`,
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
  'not-yours-to-answer': 'Someone else has to answer that.',
  'no-computers': 'Computer players cannot join this way of playing.',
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
  'no-review': 'This game has no review.',
  'review-failed': 'The review could not be worked out. Try again.',

  // Either game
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

  // Scrabble
  'no-tiles': 'Put some tiles on the board first.',
  'off-the-board': 'That runs off the board.',
  'not-in-line': 'Your tiles must lie in one row or one column.',
  'gap-in-word': 'Your word has a gap in it.',
  'misses-the-star': 'The first word must cover the star.',
  'one-letter': 'A word needs at least two letters.',
  'not-words': ({ words }) => notInList(words),
  'not-a-letter': 'Choose a letter for the blank.',
  'bag-too-small': ({ needed, left }) =>
    `That exchange needs ${counted(needed, 'tile')} in the bag, and it holds ${left}.`,
  'turn-is-over': 'The game moved on before that arrived. Have another look.',
  'you-resigned': 'You have resigned from this game.',
  'last-play-waits': 'The last play has to be accepted or challenged first.',
  'nothing-to-challenge': 'There is no play to challenge.',
  'nothing-to-accept': 'There is no play to accept.',
  'nothing-to-take-back': 'There is no move that can be taken back.',

  // The scorekeeper
  warnings: 'That is odd. Enter it again if it is what is on the table.',
  'too-few-players': ({ limit }) => `Add the other players: this takes at least ${limit}.`,
  'sheet-full': ({ limit }) => `The sheet holds ${limit} turns, and is full.`,
  'already-entered': 'That turn has just been entered on another device.',
  'sheet-changed': 'The sheet has just been changed on another device. Have another look.',
  'no-such-line': 'That turn is no longer on the sheet.',
  'follows-from-verdict': 'That turn was lost to a challenge. Change the verdict instead.',
  'words-needed': 'Type the words of that play first.',
  'own-play': 'A player cannot challenge their own play.',
  'finisher-has-tiles': 'Whoever went out has no tiles left.',
  'no-clock': 'That player has no clock.',

  // Bananagrams
  'wrong-seat-count': ({ fewest, most }) =>
    most === 1
      ? 'Solitaire is for one player.'
      : `This way needs ${fewest} to ${most} players. Add one, or choose Solitaire.`,
  'deal-too-large': ({ wanted, most }) => `That would deal ${wanted} tiles, and there are only ${most}.`,
  'deal-too-small': 'A player has too few tiles to make their shortest word.',
  'not-a-deal-code': 'A deal code has six letters, like BCD-GHJ.',
  'tile-named-twice': 'One tile cannot go to two places.',
  'off-the-table': 'That is the very edge of the table.',
  'tiles-in-hand': ({ count }) => `You still have ${counted(count, 'tile')} in hand.`,
  'words-too-short': ({ shortestWord, words }) =>
    `Your words need ${shortestWord} letters or more: ${listed(words.map(({ text }) => text))} will not do.`,
  'bad-words': ({ words }) => notInList(words.map(({ text }) => text)),
  'bunch-too-small': ({ needed, left }) => `A dump needs ${needed} tiles in the bunch, and it holds ${left}.`,
  'tile-held': 'Someone else has hold of that tile.',
  'not-in-this-way': 'That is not part of this way of playing.',
  'you-are-out': 'You are out of this game.',
  frozen: 'Play has stopped for now.',
  'late-peel': 'Someone beat you to it.',
  'call-bananas': 'The bunch has run low. Call Bananas!',
  'call-peel': 'There are tiles in the bunch again. Peel first.',
  'no-words-in-doubt': 'No word is in doubt.',
  'rivals-remain': 'Others are still playing.',
  'cannot-remove': 'That player cannot be removed.',
  'not-in-the-running': 'That player is out of this round.',
};

export function describeRefusal(refusal: Refusal): string {
  // Another house may run a later version, with codes that this page has never heard of.
  if (!Object.hasOwn(WORDING, refusal.code)) return 'The host refused that.';
  const wording = WORDING[refusal.code] as string | ((refusal: Refusal) => string);
  return typeof wording === 'string' ? wording : wording(refusal);
}
