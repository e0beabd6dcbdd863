import { t as inEnglish, type Translate } from '../../base/messages.ts';
import type { PlacementRefusal } from '../../scrabble/board.ts';
import { MAX_SEATS, RACK_SIZE } from '../../scrabble/constants.ts';
import { LANGUAGES, type Face, type Language } from '../../words/alphabet.ts';
import { languageName } from '../../words/language-name.ts';
import { BLANK } from '../../words/tile-sets.ts';
import { quote } from '../quote.ts';

/** Something wrong in a record. */
export type GcgError =
  | PlacementRefusal
  | { readonly code: 'no-players' | 'unreadable-player' | 'unreadable-event' | 'no-score' | 'unmarked-event' }
  | { readonly code: 'stray-text' | 'stray-withdrawal' | 'stray-bonus' | 'play-after-the-end' }
  | { readonly code: 'unsupported'; readonly what: 'encoding' | 'game type' | 'board'; readonly text: string }
  | { readonly code: 'unsupported-tiles' | 'declared-twice' | 'undeclared-player'; readonly text: string }
  | { readonly code: 'no-coordinate' | 'unreadable-word' | 'unreadable-rack'; readonly text: string }
  | { readonly code: 'too-long'; readonly limit: number; readonly of: 'lines' | 'moves' }
  | { readonly code: 'missing-player'; readonly seat: number }
  | { readonly code: 'no-such-tile' | 'too-many-copies'; readonly face: Face; readonly language: Language }
  | { readonly code: 'not-on-rack'; readonly face: Face; readonly use: 'played' | 'exchanged' }
  | { readonly code: 'too-many-tiles' | 'overfull-rack'; readonly count: number }
  | { readonly code: 'nothing-to-play-through'; readonly square: string }
  | { readonly code: 'other-tile-there'; readonly square: string; readonly face: Face }
  | { readonly code: 'wrong-score'; readonly recorded: number; readonly computed: number; readonly language?: Language }
  | { readonly code: 'wrong-total'; readonly recorded: number; readonly computed: number };

export type GcgErrorAt = GcgError & { readonly line: number };

function tileName(face: Face, t: Translate): string {
  return face === BLANK ? t('{blank} (a blank)', { blank: BLANK }) : face;
}

/** Errors are worded here because the command line needs the same words as the page. */
export function describeGcgError(error: GcgError, t: Translate = inEnglish): string {
  switch (error.code) {
    case 'no-players':
      return t('This is not a GCG record: it is empty or has no #player1 line.');
    case 'too-long':
      return error.of === 'lines'
        ? t('The record is too long for one game: the limit is {limit} lines.', error)
        : t('The record is too long for one game: the limit is {limit} moves.', error);
    case 'unreadable-player':
      return t('A player is declared as "#player1 nickname Full Name", numbered from 1 to {maxSeats}.', {
        maxSeats: MAX_SEATS,
      });
    case 'missing-player':
      return t('The players skip a number: there is no #player{number} line.', { number: error.seat + 1 });
    case 'declared-twice':
      return t('The player number or nickname {text} is declared twice.', { text: quote(error.text) });
    case 'undeclared-player':
      return t('The player {text} was not declared in a #player line.', { text: quote(error.text) });
    case 'unsupported': {
      const text = quote(error.text);
      if (error.what === 'encoding') return t('Unsupported encoding {text}.', { text });
      return error.what === 'board'
        ? t('Unsupported board {text}.', { text })
        : t('Unsupported game type {text}.', { text });
    }
    case 'unsupported-tiles':
      return t('Unsupported tile distribution {text}. The tile sets are {languages}.', {
        text: quote(error.text),
        languages: LANGUAGES.join(', '),
      });
    case 'unreadable-event':
      return t('This move cannot be read. A play looks like ">nickname: ACEHRST 8G CHAT +18 18".');
    case 'no-score':
      return t('This move does not end with a score and a running total, such as "+18 18".');
    case 'unmarked-event':
      return t('This looks like a move, but does not begin with ">".');
    case 'stray-text':
      return t('This line is neither a move (">") nor part of a note ("#note").');
    case 'no-coordinate':
      return t('The word {text} has no coordinate, such as 8G or G8.', { text: quote(error.text) });
    case 'unreadable-word':
      return t('The word {text} holds something that is not a tile.', { text: quote(error.text) });
    case 'unreadable-rack':
      return t('The rack {text} holds something that is not a tile.', { text: quote(error.text) });
    case 'no-such-tile':
      return t('{tile} is not a tile of the {language} set.', {
        tile: quote(error.face),
        language: languageName(error.language, t),
      });
    case 'too-many-copies':
      return t('The board holds more of the tile {tile} than the {language} set has.', {
        tile: tileName(error.face, t),
        language: languageName(error.language, t),
      });
    case 'not-on-rack': {
      const tile = tileName(error.face, t);
      return error.use === 'played'
        ? t('The played tile {tile} is not on the rack.', { tile })
        : t('The exchanged tile {tile} is not on the rack.', { tile });
    }
    case 'too-many-tiles':
      return t('The move uses {count} tiles, but a rack holds {rackSize}.', {
        count: error.count,
        rackSize: RACK_SIZE,
      });
    case 'overfull-rack':
      return t('The rack has {count} tiles, but a rack holds {rackSize}.', { count: error.count, rackSize: RACK_SIZE });
    case 'nothing-to-play-through':
      return t('The word plays through {square}, but that square is empty.', { square: error.square });
    case 'other-tile-there':
      return t('The word does not match the board: {square} already holds {face}.', {
        square: error.square,
        face: error.face,
      });
    case 'no-tiles':
      return t('The play puts no new tile on the board.');
    case 'off-the-board':
      return t('The play runs off the board.');
    case 'square-taken':
    case 'not-in-line':
    case 'gap-in-word':
      return t('The tiles do not make one unbroken word.');
    case 'misses-the-star':
      return t('The first play does not cover the centre star.');
    case 'one-letter':
      return t('The first word has only one letter.');
    case 'not-joined':
      return t('The play touches no tile on the board.');
    case 'play-after-the-end':
      return t('A play follows the counting of the unplayed tiles, which ends the game.');
    case 'stray-withdrawal':
      return t("The withdrawal does not follow that player's play.");
    case 'stray-bonus':
      return t('The challenge bonus goes to a player with no play on the board.');
    case 'wrong-score': {
      const { recorded, computed, language } = error;
      return language
        ? t('Wrong score: recorded {recorded}, computed {computed} with {language} tiles.', {
            recorded,
            computed,
            language: languageName(language, t),
          })
        : t('Wrong score: recorded {recorded}, computed {computed}.', { recorded, computed });
    }
    case 'wrong-total':
      return t('Wrong running total: recorded {recorded}, computed {computed}.', {
        recorded: error.recorded,
        computed: error.computed,
      });
  }
}
