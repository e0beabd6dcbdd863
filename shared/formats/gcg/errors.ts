import type { PlacementRefusal } from '../../scrabble/board.ts';
import { MAX_SEATS, RACK_SIZE } from '../../scrabble/constants.ts';
import { LANGUAGES, type Face, type Language } from '../../words/alphabet.ts';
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

function tileName(face: Face): string {
  return face === BLANK ? `${BLANK} (a blank)` : face;
}

function setName(language: Language): string {
  return language.charAt(0).toUpperCase() + language.slice(1);
}

/** Errors are worded here because the command line needs the same words as the page. */
export function describeGcgError(error: GcgError): string {
  switch (error.code) {
    case 'no-players':
      return 'This is not a GCG record: it is empty or has no #player1 line.';
    case 'too-long':
      return `The record is too long for one game: the limit is ${error.limit} ${error.of}.`;
    case 'unreadable-player':
      return `A player is declared as "#player1 nickname Full Name", numbered from 1 to ${MAX_SEATS}.`;
    case 'missing-player':
      return `The players skip a number: there is no #player${error.seat + 1} line.`;
    case 'declared-twice':
      return `The player number or nickname ${quote(error.text)} is declared twice.`;
    case 'undeclared-player':
      return `The player ${quote(error.text)} was not declared in a #player line.`;
    case 'unsupported':
      return `Unsupported ${error.what} ${quote(error.text)}.`;
    case 'unsupported-tiles':
      return `Unsupported tile distribution ${quote(error.text)}. The tile sets are ${LANGUAGES.join(', ')}.`;
    case 'unreadable-event':
      return 'This move cannot be read. A play looks like ">nickname: ACEHRST 8G CHAT +18 18".';
    case 'no-score':
      return 'This move does not end with a score and a running total, such as "+18 18".';
    case 'unmarked-event':
      return 'This looks like a move, but does not begin with ">".';
    case 'stray-text':
      return 'This line is neither a move (">") nor part of a note ("#note").';
    case 'no-coordinate':
      return `The word ${quote(error.text)} has no coordinate, such as 8G or G8.`;
    case 'unreadable-word':
      return `The word ${quote(error.text)} holds something that is not a tile.`;
    case 'unreadable-rack':
      return `The rack ${quote(error.text)} holds something that is not a tile.`;
    case 'no-such-tile':
      return `${quote(error.face)} is not a tile of the ${setName(error.language)} set.`;
    case 'too-many-copies':
      return `The board holds more of the tile ${tileName(error.face)} than the ${setName(error.language)} set has.`;
    case 'not-on-rack':
      return `The ${error.use} tile ${tileName(error.face)} is not on the rack.`;
    case 'too-many-tiles':
      return `The move uses ${error.count} tiles, but a rack holds ${RACK_SIZE}.`;
    case 'overfull-rack':
      return `The rack has ${error.count} tiles, but a rack holds ${RACK_SIZE}.`;
    case 'nothing-to-play-through':
      return `The word plays through ${error.square}, but that square is empty.`;
    case 'other-tile-there':
      return `The word does not match the board: ${error.square} already holds ${error.face}.`;
    case 'no-tiles':
      return 'The play puts no new tile on the board.';
    case 'off-the-board':
      return 'The play runs off the board.';
    case 'square-taken':
    case 'not-in-line':
    case 'gap-in-word':
      return 'The tiles do not make one unbroken word.';
    case 'misses-the-star':
      return 'The first play does not cover the centre star.';
    case 'one-letter':
      return 'The first word has only one letter.';
    case 'not-joined':
      return 'The play touches no tile on the board.';
    case 'play-after-the-end':
      return 'A play follows the counting of the unplayed tiles, which ends the game.';
    case 'stray-withdrawal':
      return "The withdrawal does not follow that player's play.";
    case 'stray-bonus':
      return 'The challenge bonus goes to a player with no play on the board.';
    case 'wrong-score': {
      const tiles = error.language ? ` with ${setName(error.language)} tiles` : '';
      return `Wrong score: recorded ${error.recorded}, computed ${error.computed}${tiles}.`;
    }
    case 'wrong-total':
      return `Wrong running total: recorded ${error.recorded}, computed ${error.computed}.`;
  }
}
