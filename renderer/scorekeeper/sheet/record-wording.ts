// What the sheet says of an opened record: its notes and its mistakes.
import { parseOwnNote } from '../../../shared/formats/gcg/own-notes.ts';
import { parseCoordinate } from '../../../shared/scrabble/board.ts';
import type { RackSlip, ScoreMismatch, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { t } from '../../locale/messages.ts';
import { formatCoordinate } from '../../scrabble/common/coordinates.ts';
import type { NameOf } from '../../table/seats.ts';
import { formatNumber } from '../../ui/format.ts';

/** A note that Tilehouse wrote is given in this page's language, and a person's stays as it is. */
export function describeNote(note: string): string {
  const own = parseOwnNote(note);
  if (!own) return note;
  const { word = '', square = '', name = '', number = '' } = own;
  const at = parseCoordinate(square);
  const decimals = number.split('.')[1]?.length ?? 0;
  const handicap = { name, number: formatNumber(Number(number), decimals) };
  return {
    'notes-cut': t('Some notes of the record were too long to keep, and are cut short.'),
    'challenged-off': t('A play was challenged off.'),
    'turn-lost': t('This turn was lost to a challenge.'),
    unplaced: t('It was {word} at {square}.', { word, square: at ? formatCoordinate(at) : square }),
    'begun-later': t(
      'The sheet was begun after these plays. Their order and players are a guess, so their points are taken off.',
    ),
    'not-standard': t('Not a standard game.'),
    short: t('It is a short game, with half the tiles.'),
    handicap: t('It has a handicap, written as extra points.'),
    'head-start': t('{name} has a head start of {number}.', handicap),
    multiplier: t('Each play by {name} counts {number} times.', handicap),
  }[own.kind];
}

/** The description of a short game or a handicap is several of our notes, one after another. */
export function describeGame(description: string): string {
  const sentences = description.split(/(?<=\.) /);
  return sentences.every(parseOwnNote) ? sentences.map(describeNote).join(' ') : description;
}

function describeMismatch({ of, line, recorded, computed }: ScoreMismatch): string {
  const figures = { line, recorded, computed };
  return of === 'score'
    ? t('Line {line} of the record gives a score of {recorded}, but it comes to {computed}.', figures)
    : t('Line {line} of the record gives a total of {recorded}, but it comes to {computed}.', figures);
}

function describeRackSlip({ use, line, seat, face }: RackSlip, nameOf: NameOf): string {
  const slip = { line, name: nameOf(seat), tile: face === BLANK ? t('a blank') : face };
  return use === 'played'
    ? t('Line {line} of the record says that {name} played {tile}, which is not on the stated rack.', slip)
    : t('Line {line} of the record says that {name} exchanged {tile}, which is not on the stated rack.', slip);
}

/** The mistakes in an opened record, in the order of its file. */
export function slipsIn({ source }: View, nameOf: NameOf): { sheetLine: number | null; text: string }[] {
  return [...(source?.slips ?? []), ...(source?.rackSlips ?? [])]
    .sort((a, b) => a.line - b.line)
    .map((slip) => ({
      sheetLine: slip.sheetLine,
      text: 'of' in slip ? describeMismatch(slip) : describeRackSlip(slip, nameOf),
    }));
}

/** What is odd about a line of the sheet. */
export function oddityOn(game: View, number: number, nameOf: NameOf): string {
  const line = game.turns[number];
  const notes = slipsIn(game, nameOf).flatMap(({ sheetLine, text }) => (sheetLine === number ? text : []));
  if (line?.type !== 'played') return notes.join(' ');
  const { fits, computed, score } = line;
  if (!fits) notes.push(t('It no longer fits the board.'));
  else if (computed !== score.total && notes.length === 0) notes.push(t('The tiles come to {computed}.', { computed }));
  return notes.join(' ');
}
