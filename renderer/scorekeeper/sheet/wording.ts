import type { PlacementRefusal } from '../../../shared/scrabble/board.ts';
import { MAX_POINTS, RACK_SIZE } from '../../../shared/scrabble/constants.ts';
import type { Score } from '../../../shared/scrabble/model.ts';
import { pointsOf } from '../../../shared/scrabble/score.ts';
import type { Change, Preview } from '../../../shared/scrabble/scorekeeper/correction.ts';
import type { ParsedEntry } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { Entry, SheetLine, Step, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { arithmetic, mainWord, wordsOf } from '../../scrabble/common/wording.ts';
import type { NameOf } from '../../table/seats.ts';
import { counted, formatPoints, listed } from '../../ui/format.ts';
import { describeRefusal } from '../../ui/refusals.ts';

/** Three racks. More than that is a bag, which nobody wants read out. */
export const MAX_LISTED = 3 * RACK_SIZE;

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
    case 'other-turns-change':
      return `That changes ${counted(warning.changes.length, 'other turn')}.`;
    case 'leftovers-differ': {
      const { length } = warning.missing;
      const tiles = length > MAX_LISTED ? counted(length, 'tile') : warning.missing.join(' ');
      const missing = length > 0 ? `Not accounted for: ${tiles}.` : '';
      return `${missing} ${warning.extra.length > 0 ? `More than the set has: ${warning.extra.join(' ')}.` : ''}`.trim();
    }
    default:
      return describeRefusal(warning);
  }
}

function describeEntry(entry: Exclude<Entry, { kind: 'play' }>, name: string): string {
  switch (entry.kind) {
    case 'score':
      return `${counted(entry.points, 'point')} for ${name}.`;
    case 'adjustment':
      return `${counted(Math.abs(entry.points), 'point')} ${entry.points < 0 ? 'from' : 'to'} ${name}, using no turn.`;
    case 'exchange':
      return `An exchange${entry.count ? ` of ${counted(entry.count, 'tile')}` : ''} for ${name}.`;
    case 'pass':
      return `A pass for ${name}.`;
  }
}

/** "Ann’s HAT 6", "Ann’s 24" or "Ann’s pass". */
export function describeLine(line: SheetLine, nameOf: NameOf): string {
  const points = formatPoints(pointsOf(line));
  const what = { passed: 'pass', exchanged: 'exchange', 'turn-lost': 'lost turn', resigned: 'resignation' } as const;
  const owner = `${nameOf(line.seat)}’s`;
  if (line.type === 'scored' || line.type === 'adjusted') return `${owner} ${points}`;
  if (line.type !== 'played') return `${owner} ${what[line.type]}`;
  return `${owner} ${wordsOf(line).join(', ')} ${points}${line.fits ? '' : ', off the board'}`;
}

/** What Enter would do, but for a play, which shows its sums. */
export function describeChange(change: Change, old: SheetLine | undefined, nameOf: NameOf): string {
  if ('entry' in change) {
    return change.entry.kind === 'play' ? '' : describeEntry(change.entry, nameOf(change.seat ?? 0));
  }
  if (!old) return '';
  if (change.type !== 'reassign') return `Remove ${describeLine(old, nameOf)}? Press Remove again.`;
  const turn = describeLine(old, nameOf);
  return change.seat === old.seat ? `${turn} stays.` : `${turn} goes to ${nameOf(change.seat)}.`;
}

/** What an edit keeps or drops that the line does not show. */
export function describeKept(change: Change, { own: { before, after } }: Preview): string {
  if (change.type !== 'edit' || !before || !after) return '';
  const hasVerdict = (line: SheetLine): boolean => 'verdict' in line && line.verdict !== null;
  if (hasVerdict(before.turn) && !hasVerdict(after.turn)) return 'The old verdict goes with the old word.';
  if (before.turn.type !== 'played' || change.entry.kind === 'play') return '';
  return `${mainWord(before.turn)} ${after.turn.type === 'played' ? 'stays on' : 'leaves'} the board.`;
}

/** "(8+1+2)×2" for one word, and otherwise "JOGS 12 + SO 2 + 50". */
export function sumsOf({ words, bonus }: Score): string {
  const parts = words.map(({ faces, score }) => `${faces.join('')} ${score}`);
  return words[0] && words.length === 1 && bonus === 0
    ? arithmetic(words[0])
    : [...parts, ...(bonus > 0 ? [bonus] : [])].join(' + ');
}

export function enterLabel(change: Change | undefined, warnings: readonly Warning[]): string {
  if (warnings.length > 0) return 'Enter it anyway';
  return change?.type === 'remove' ? 'Remove it' : 'Enter';
}

/** Follows "Undo" or "Redo". */
export function describeStep({ action, line = 0, seat = 0, points = 0 }: Step, nameOf: NameOf): string {
  const turn = `turn ${line + 1}`;
  const steps: Record<Step['action'], string> = {
    enter: `${nameOf(seat)}’s ${points === 0 ? 'turn' : formatPoints(points)}`,
    edit: `the change to ${turn}`,
    insert: `inserting ${turn}`,
    remove: `removing ${turn}`,
    reassign: `giving ${turn} to ${nameOf(seat)}`,
    transcribe: 'the photo',
    challenge: 'the challenge',
    overrule: 'the table’s verdict',
    end: 'ending the game',
    reopen: 'playing on',
  };
  return steps[action];
}

export function describeFault({ code }: Extract<ParsedEntry, { kind: 'fault' }>): string {
  switch (code) {
    case 'unreadable':
      return 'Type a score, a word, or a square and a word: 24, JOG or 8G JOG.';
    case 'too-many-points':
      return `A turn can score at most ${counted(MAX_POINTS, 'point')}.`;
    case 'not-a-letter':
      return 'That has a letter which is on no tile.';
    case 'square-taken':
      return 'That clashes with tiles on the board. Type the whole word.';
    case 'fits-nowhere':
      return 'That fits nowhere on the board. Give its square too, as in 8G JOG.';
    default:
      return describeRefusal({ code } as PlacementRefusal);
  }
}

/** The mistakes in an opened record, in the order of its file. */
export function slipsIn({ source }: View, nameOf: NameOf): { sheetLine: number | null; text: string }[] {
  const ofScores = (source?.slips ?? []).map(({ of, recorded, computed, ...at }) => ({
    ...at,
    text: `gives a ${of} of ${recorded}, but it comes to ${computed}`,
  }));
  const ofRacks = (source?.rackSlips ?? []).map(({ use, face, ...at }) => ({
    ...at,
    text: `says that ${nameOf(at.seat)} ${use} ${face === BLANK ? 'a blank' : face}, which is not on the stated rack`,
  }));
  return [...ofScores, ...ofRacks]
    .sort((a, b) => a.line - b.line)
    .map(({ line, sheetLine, text }) => ({ sheetLine, text: `Line ${line} of the record ${text}.` }));
}

/** What is odd about a line of the sheet. */
export function oddityOn(game: View, number: number, nameOf: NameOf): string {
  const line = game.turns[number];
  const notes = slipsIn(game, nameOf).flatMap(({ sheetLine, text }) => (sheetLine === number ? text : []));
  if (line?.type !== 'played') return notes.join(' ');
  if (!line.fits) notes.push('It no longer fits the board.');
  else if (line.computed !== line.score.total && notes.length === 0) notes.push(`The tiles come to ${line.computed}.`);
  return notes.join(' ');
}
