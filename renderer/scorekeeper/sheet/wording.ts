import type { PlacementRefusal } from '../../../shared/scrabble/board.ts';
import { MAX_POINTS, RACK_SIZE } from '../../../shared/scrabble/constants.ts';
import type { Score } from '../../../shared/scrabble/model.ts';
import { pointsOf } from '../../../shared/scrabble/score.ts';
import type { Change, Preview } from '../../../shared/scrabble/scorekeeper/correction.ts';
import type { ParsedEntry } from '../../../shared/scrabble/scorekeeper/entry-line.ts';
import type { Entry, SheetLine, Step } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import type { Warning } from '../../../shared/scrabble/scorekeeper/state.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { plural, t } from '../../locale/messages.ts';
import { arithmetic, mainWord, wordsOf } from '../../scrabble/common/wording.ts';
import type { NameOf } from '../../table/seats.ts';
import { formatNumber, formatPoints, listed } from '../../ui/format.ts';
import { describeRefusal } from '../../ui/refusals.ts';

/** Three racks. More than that is a bag, which nobody wants read out. */
export const MAX_LISTED = 3 * RACK_SIZE;

export function describeWarning(warning: Warning, nameOf: NameOf): string {
  switch (warning.code) {
    case 'out-of-order':
      return t('It is {name}’s turn.', { name: nameOf(warning.expected) });
    case 'not-joined':
      return t('That touches no tile on the board.');
    case 'misses-the-star':
      return t('That misses the star.');
    case 'too-many-tiles':
      return plural(
        warning.count,
        'That is {count} tile, from a rack of {held}.',
        'That is {count} tiles, from a rack of {held}.',
        { held: warning.held },
      );
    case 'too-many-copies':
      return warning.face === BLANK
        ? t('The set has no more blanks.')
        : t('The set has no more of {letter}. Is one a blank?', { letter: warning.face });
    case 'later-plays-misfit':
      return plural(
        warning.lines.length,
        'Turn {turns} would no longer fit the board.',
        'Turns {turns} would no longer fit the board.',
        { turns: listTurns(warning.lines) },
      );
    case 'other-turns-change':
      return plural(warning.changes.length, 'That changes {count} other turn.', 'That changes {count} other turns.');
    case 'leftovers-differ': {
      const { missing, extra } = warning;
      const tiles =
        missing.length > MAX_LISTED ? plural(missing.length, '{count} tile', '{count} tiles') : missing.join(' ');
      return [
        ...(missing.length > 0 ? [t('Not accounted for: {tiles}.', { tiles })] : []),
        ...(extra.length > 0 ? [t('More than the set has: {tiles}.', { tiles: extra.join(' ') })] : []),
      ].join(' ');
    }
    default:
      return describeRefusal(warning);
  }
}

/** Lines of the sheet, as players count them: "2, 3 and 5". */
export function listTurns(lines: readonly number[]): string {
  return listed(lines.map((line) => String(line + 1)));
}

function describeEntry(entry: Exclude<Entry, { kind: 'play' }>, name: string): string {
  switch (entry.kind) {
    case 'score':
      return plural(entry.points, '{count} point for {name}.', '{count} points for {name}.', { name });
    case 'adjustment':
      return entry.points < 0
        ? plural(
            -entry.points,
            '{count} point from {name}, using no turn.',
            '{count} points from {name}, using no turn.',
            { name },
          )
        : plural(entry.points, '{count} point to {name}, using no turn.', '{count} points to {name}, using no turn.', {
            name,
          });
    case 'exchange':
      return entry.count
        ? plural(entry.count, 'An exchange of {count} tile for {name}.', 'An exchange of {count} tiles for {name}.', {
            name,
          })
        : t('An exchange for {name}.', { name });
    case 'pass':
      return t('A pass for {name}.', { name });
  }
}

/** "Ann’s HAT 6", "Ann’s 24" or "Ann’s pass". */
export function describeLine(line: SheetLine, nameOf: NameOf): string {
  const [name, points] = [nameOf(line.seat), formatPoints(pointsOf(line))];
  switch (line.type) {
    case 'scored':
    case 'adjusted':
      return t('{name}’s {points}', { name, points });
    case 'played': {
      const words = wordsOf(line).join(', ');
      return line.fits
        ? t('{name}’s {words} {points}', { name, words, points })
        : t('{name}’s {words} {points}, off the board', { name, words, points });
    }
    case 'passed':
      return t('{name}’s pass', { name });
    case 'exchanged':
      return t('{name}’s exchange', { name });
    case 'turn-lost':
      return t('{name}’s lost turn', { name });
    case 'resigned':
      return t('{name}’s resignation', { name });
  }
}

/** What Enter would do, but for a play, which shows its sums. */
export function describeChange(change: Change, old: SheetLine | undefined, nameOf: NameOf): string {
  if ('entry' in change) {
    return change.entry.kind === 'play' ? '' : describeEntry(change.entry, nameOf(change.seat ?? 0));
  }
  if (!old) return '';
  const turn = describeLine(old, nameOf);
  if (change.type !== 'reassign') return t('Remove {turn}? Press Remove again.', { turn });
  return change.seat === old.seat
    ? t('{turn} stays.', { turn })
    : t('{turn} goes to {name}.', { turn, name: nameOf(change.seat) });
}

/** What an edit keeps or drops that the line does not show. */
export function describeKept(change: Change, { own: { before, after } }: Preview): string {
  if (change.type !== 'edit' || !before || !after) return '';
  const hasVerdict = (line: SheetLine): boolean => 'verdict' in line && line.verdict !== null;
  if (hasVerdict(before.turn) && !hasVerdict(after.turn)) return t('The old verdict goes with the old word.');
  if (before.turn.type !== 'played' || change.entry.kind === 'play') return '';
  const word = mainWord(before.turn);
  return after.turn.type === 'played'
    ? t('{word} stays on the board.', { word })
    : t('{word} leaves the board.', { word });
}

/** "(8+1+2)×2" for one word, and otherwise "JOGS 12 + SO 2 + 50". */
export function sumsOf({ words, bonus }: Score): string {
  const parts = words.map(({ faces, score }) => `${faces.join('')} ${score}`);
  return words[0] && words.length === 1 && bonus === 0
    ? arithmetic(words[0])
    : [...parts, ...(bonus > 0 ? [bonus] : [])].join(' + ');
}

export function enterLabel(change: Change | undefined, warnings: readonly Warning[]): string {
  if (warnings.length > 0) return t('Enter it anyway');
  return change?.type === 'remove' ? t('Remove it') : t('Enter');
}

/** A noun phrase for what is undone or redone. */
export function describeStep({ action, line = 0, seat = 0, points = 0 }: Step, nameOf: NameOf): string {
  const [number, name] = [line + 1, nameOf(seat)];
  const steps: Record<Step['action'], string> = {
    enter: points === 0 ? t('{name}’s turn', { name }) : t('{name}’s {points}', { name, points: formatPoints(points) }),
    edit: t('the change to turn {number}', { number }),
    insert: t('inserting turn {number}', { number }),
    remove: t('removing turn {number}', { number }),
    reassign: t('giving turn {number} to {name}', { number, name }),
    transcribe: t('the photo'),
    challenge: t('the challenge'),
    overrule: t('the table’s verdict'),
    end: t('ending the game'),
    reopen: t('playing on'),
  };
  return steps[action];
}

export function describeFault({ code }: Extract<ParsedEntry, { kind: 'fault' }>): string {
  switch (code) {
    case 'unreadable':
      return t('Type a score, a word, or a square and a word: 24, JOG or 8G JOG.');
    case 'too-many-points':
      return t('A turn can score at most {limit} points.', { limit: formatNumber(MAX_POINTS) });
    case 'not-a-letter':
      return t('That has a letter which is on no tile.');
    case 'square-taken':
      return t('That clashes with tiles on the board. Type the whole word.');
    case 'fits-nowhere':
      return t('That fits nowhere on the board. Give its square too, as in 8G JOG.');
    default:
      return describeRefusal({ code } as PlacementRefusal);
  }
}
