import { gridOf, runThrough } from '../../../shared/grid/grid.ts';
import { makeCoordinate, type PlacementRefusal } from '../../../shared/scrabble/board.ts';
import type { ParsedEntry } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { Entry, ScoreMismatch, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import type { NameOf } from '../../table/seats.ts';
import { counted, listed } from '../../ui/format.ts';
import { describeRefusal } from '../../ui/refusals.ts';

export function describeWarning(warning: Warning, nameOf: NameOf): string {
  switch (warning.code) {
    case 'out-of-order':
      return `It is ${nameOf(warning.expected)}’s turn.`;
    case 'not-joined':
      return 'That touches no tile on the board.';
    case 'misses-the-star':
      return 'That misses the star.';
    case 'too-many-tiles':
      return `That is ${counted(warning.count, 'tile')}, from a rack of ${warning.held}.`;
    case 'too-many-copies':
      return warning.face === BLANK
        ? 'The set has no more blanks.'
        : `The set has no more of ${warning.face}. Is one a blank?`;
    case 'later-plays-misfit':
      return `Turn ${listed(warning.lines.map((line) => String(line + 1)))} would no longer fit the board.`;
    case 'leftovers-differ': {
      const missing = warning.missing.length > 0 ? `Not accounted for: ${warning.missing.join(' ')}.` : '';
      return `${missing} ${warning.extra.length > 0 ? `More than the set has: ${warning.extra.join(' ')}.` : ''}`.trim();
    }
    default:
      return describeRefusal(warning);
  }
}

export function describeEntry(entry: Entry): string {
  if (entry.kind === 'score' || entry.kind === 'adjustment') return counted(entry.points, 'point');
  return entry.kind === 'exchange' ? 'An exchange' : 'A pass';
}

export function describeFault({ code }: Extract<ParsedEntry, { kind: 'fault' }>): string {
  if (code === 'unreadable') return 'Type a score, a word, or a square and a word: 24, JOG or 8G JOG.';
  if (code === 'not-a-letter') return 'That has a letter which is on no tile.';
  if (code === 'square-taken') return 'That clashes with tiles on the board. Type the whole word.';
  return code === 'fits-nowhere'
    ? 'That fits nowhere on the board. Give its square too, as in 8G JOG.'
    : describeRefusal({ code } as PlacementRefusal);
}

export function describeSlip({ of, line, recorded, computed }: ScoreMismatch): string {
  return `Line ${line} of the record gives a ${of} of ${recorded}, but it comes to ${computed}.`;
}

/** What is odd about a line of the sheet. */
export function noteOnLine({ turns, source }: View, number: number): string {
  const line = turns[number];
  const notes = source?.slips.filter(({ sheetLine }) => sheetLine === number).map(describeSlip) ?? [];
  if (line?.type !== 'played') return notes.join(' ');
  if (!line.fits) notes.push('It no longer fits the board.');
  else if (line.computed !== line.score.total && notes.length === 0) notes.push(`The tiles come to ${line.computed}.`);
  return notes.join(' ');
}

/** A line of the sheet as it would be typed, with its own score or with another. */
export function typedLine({ turns, board }: View, number: number, points?: number): string {
  const line = turns[number];
  if (line?.type === 'scored') return String(line.points);
  if (line?.type !== 'played') return '';
  const blanks = runThrough(gridOf([...board, ...line.tiles]), line.at, line.at.direction).map(({ blank }) => blank);
  const word = line.score.words[0]?.faces.map((face, index) => `${blanks[index] ? BLANK : ''}${face}`).join('') ?? '';
  const score = points ?? line.score.total;
  return `${makeCoordinate(line.at)} ${word}${score === line.computed ? '' : ` ${score}`}`;
}
