// Parses what an event line says after the nickname. It checks no play.
import { refuse, succeed, type Result } from '../../base/result.ts';
import { parseCoordinate } from '../../scrabble/board.ts';
import type { Coordinate } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import type { GcgError } from './errors.ts';
import type { GcgAction, GcgLetter, GcgMove } from './record.ts';

/** Some programs write a loss as `+-10`. */
const SCORE = /^\+?(-?\d{1,6})$/;
const TOTAL = /^(-?\d{1,9})$/;

/** Far more than any real move. A megabyte of letters would take many seconds to read as tiles. */
const MAX_MOVE_LENGTH = 1000;

/** A letter, or a tile of several letters in square brackets. */
const FACE = String.raw`\p{L}|\[\p{L}{1,3}\]`;
const RACK_PART = new RegExp(String.raw`${FACE}|\?`, 'gu');
const WORD_PART = new RegExp(String.raw`${FACE}|\.|\((?:${FACE}){1,15}\)`, 'gu');

/** Reads `RACK action score total`: an event line after its nickname. */
export function parseMove(text: string): Result<GcgMove, GcgError> {
  if (text.length > MAX_MOVE_LENGTH) return refuse({ code: 'unreadable-event' });
  const fields = fieldsOf(text);
  // The cross-words may be listed after the total.
  const end = fields.findLastIndex((field) => /\d/.test(field));
  const score = numberIn(fields[end - 1], SCORE);
  const total = numberIn(fields[end], TOTAL);
  if (score === undefined || total === undefined) return refuse({ code: 'no-score' });

  const [last, ...before] = fields.slice(0, end - 1).reverse();
  if (last === undefined) return refuse({ code: 'unreadable-event' });
  const at = parseCoordinate(before[0] ?? '');
  const [rackText, ...extra] = at ? before.slice(1) : before;
  if (extra.length > 0 || parseCoordinate(last)) return refuse({ code: 'unreadable-event' });

  const rack = rackText === undefined || /^unknown$/i.test(rackText) ? succeed(undefined) : parseRack(rackText);
  if (!rack.ok) return rack;
  const action = at ? parsePlay(at, last) : parseOtherAction(last);
  return action.ok ? succeed({ rack: rack.value, action: action.value, score, total }) : action;
}

export function parseRack(text: string): Result<Face[], GcgError> {
  const parts = text.length > MAX_MOVE_LENGTH ? undefined : partsOf(text, RACK_PART);
  return parts ? succeed(parts.map(faceOf)) : refuse({ code: 'unreadable-rack', text });
}

/** Splits a move at its spaces, undoing what web pages and word processors do to punctuation. */
function fieldsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      // A withdrawal's two hyphens become one long dash. A pass never loses points, which tells them apart.
      .replace(/ [–—](?= [\p{Pd}−][1-9])/u, ' --')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/(?<=[(+]) | (?=\))/g, '')
      .trim()
      .split(' ')
  );
}

function numberIn(field: string | undefined, pattern: RegExp): number | undefined {
  const digits = field?.match(pattern)?.[1];
  // Adding zero turns -0 into 0.
  return digits === undefined ? undefined : Number(digits) + 0;
}

function parsePlay(at: Coordinate, text: string): Result<GcgAction, GcgError> {
  const word = partsOf(text, WORD_PART)?.flatMap(lettersOf);
  return word ? succeed({ type: 'play', at, word }) : refuse({ code: 'unreadable-word', text });
}

function lettersOf(part: string): GcgLetter[] {
  if (part === '.') return [{ through: true }];
  if (part.startsWith('(')) return (part.match(RACK_PART) ?? []).map((tile) => ({ through: true, face: faceOf(tile) }));
  return [{ through: false, face: faceOf(part), blank: !/\p{Lu}/u.test(part) }];
}

function parseOtherAction(text: string): Result<GcgAction, GcgError> {
  if (text === '-') return succeed({ type: 'pass' });
  if (text === '--') return succeed({ type: 'withdrawal' });
  if (/^-\d$/.test(text)) return succeed({ type: 'exchange', count: Number(text.slice(1)) });
  if (/^\(challenge\)$/i.test(text)) return succeed({ type: 'challenge-bonus' });
  // In capitals, (TIME) is four unplayed tiles.
  if (/^\([Tt]ime\)$/.test(text)) return succeed({ type: 'time-penalty' });

  if (text.startsWith('-')) {
    const tiles = parseRack(text.slice(1));
    return tiles.ok ? succeed({ type: 'exchange', count: tiles.value.length, tiles: tiles.value }) : tiles;
  }
  if (/^\([^()]*\)$/.test(text)) {
    const tiles = parseRack(text.slice(1, -1));
    return tiles.ok ? succeed({ type: 'leftovers', tiles: tiles.value }) : tiles;
  }
  return refuse(partsOf(text, WORD_PART) ? { code: 'no-coordinate', text } : { code: 'unreadable-event' });
}

/** The pattern's matches, if they make up the whole text. */
function partsOf(text: string, pattern: RegExp): string[] | undefined {
  const parts = text.match(pattern) ?? [];
  return parts.join('') === text ? parts : undefined;
}

function faceOf(part: string): Face {
  return part.replace(/[[\]]/g, '').toUpperCase();
}
