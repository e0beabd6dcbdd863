// What the coach says. No sentence names the best move, so that a player can still look for it.
import { itemAt } from '../../../shared/base/lists.ts';
import type { Coaching, Grade, Reason, ReviewedTurn } from '../../../shared/scrabble/advice.ts';
import { leadBefore, scoreOf, type Loss } from '../../../shared/scrabble/grades.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { plural, t } from '../../locale/messages.ts';
import type { NameOf } from '../../table/seats.ts';
import { formatPercent } from '../../ui/format.ts';
import { compareLosses, isGraded, isMiss, lossIn, type Move } from './moves.ts';

/** Best first. */
export const GRADE_NAMES: Readonly<Record<Grade, string>> = {
  best: t('Best'),
  good: t('Good'),
  inaccuracy: t('Inaccuracy'),
  mistake: t('Mistake'),
  blunder: t('Blunder'),
};

/** Beyond this chance, either way, points hardly move it. */
const ALL_BUT_DECIDED = 0.9;

/** A poor move in a game that was won or lost anyway is graded good, but does not deserve the word. */
export function nameGrade(coaching: Coaching): string {
  return coaching.grade === 'good' && isMiss(coaching) ? t('No harm done') : GRADE_NAMES[coaching.grade];
}

/** "−12%", or "−8" in points where the chance to win did not move. */
export function formatLoss({ winChance = 0, points }: Loss): string {
  return winChance >= 0.01 ? `−${formatPercent(winChance)}` : `−${Math.round(points)}`;
}

/** A good move needs no excuse, so it is told only what can be seen on the board. */
export function describeReasons(coaching: Coaching): string {
  return coaching.reasons
    .filter(({ code }) => isMiss(coaching) || (code !== 'worse-later' && code !== 'worse-ending'))
    .map((reason) => describeReason(reason, coaching))
    .join(' ');
}

function describeReason(reason: Reason, { best, done }: Coaching): string {
  const top = itemAt(best, 0);
  const kept = done.leave.join('');
  switch (reason.code) {
    case 'challenged-off':
      return t('It was challenged off, so it scored nothing.');
    case 'not-a-word':
      return t('It makes a word that is not in this house’s list, but it stayed on the board.');
    case 'missed-bingo':
      return t('There was a bingo: all seven tiles, for {score}.', { score: scoreOf(top) });
    case 'missed-going-out':
      return t('There was a way to use every tile, and end the game.');
    case 'should-exchange':
      return t('It was better to exchange some tiles.');
    case 'fewer-points':
      return plural(
        reason.points,
        'The best move scores {count} point more.',
        'The best move scores {count} points more.',
      );
    case 'spent-good-tile':
      return reason.face === BLANK
        ? t('This move gives up a blank, which the best move saves for a bigger play.')
        : t('This move gives up an {face}, which the best move saves for a bigger play.', { face: reason.face });
    case 'poor-leave':
      return {
        'lone-q': t('This move keeps the Q with no U.'),
        vowels: t('This move keeps {kept}: too many vowels.', { kept }),
        consonants: t('This move keeps {kept}: too many consonants.', { kept }),
        repeats: t('This move keeps {kept}, and repeated letters make fewer words.', { kept }),
        awkward: t('This move keeps {kept}, which is hard to use.', { kept }),
      }[reason.fault];
    case 'weaker-leave':
      return t('The best move keeps better tiles for the next turn.');
    case 'opened-triple':
      return t('This move opens a way to a triple word square.');
    case 'left-triple-open':
      return t('This move leaves a triple word square open, which the best move makes harder to reach.');
    case 'worse-later':
      return t('The best move does better over the turns that follow.');
    case 'worse-ending':
      return t('The best move makes more of the last tiles.');
  }
}

/** What the move cost, by the measure that graded it. */
export function describeCost(coaching: Coaching): string {
  const { best, done, grade } = coaching;
  const { points, winChance: lost = 0 } = lossIn(coaching);
  const short = Math.round(points);
  const possible = itemAt(best, 0).winChance;
  if (grade === 'best') return t('No move was found that does better.');
  if (done.winChance === undefined || possible === undefined)
    return plural(
      short,
      'It is worth about {count} point less than the best.',
      'It is worth about {count} points less than the best.',
    );
  if (grade === 'good' && isMiss(coaching) && Math.max(possible, 1 - possible) >= ALL_BUT_DECIDED) {
    return plural(
      short,
      'It gives up about {count} point, but the game was all but decided.',
      'It gives up about {count} points, but the game was all but decided.',
    );
  }
  return lost < 0.01
    ? t('It wins about as often as the best move.')
    : t('Chance to win: {chance}, where the best move gives {best}.', {
        chance: formatPercent(done.winChance),
        best: formatPercent(possible),
      });
}

/** Nothing, unless the search has seen every line to the end of the game. */
export function describeProof(turn: ReviewedTurn, { isExact, done }: Coaching, nameOf: NameOf): string | undefined {
  if (!isExact || done.spread === undefined) return undefined;
  const margin = Math.round(leadBefore(turn) + done.spread);
  if (margin === 0) return t('With best play after this move, the scores end level.');
  const leader = nameOf(margin > 0 ? turn.seat : 1 - turn.seat);
  return plural(
    Math.abs(margin),
    'With best play after this move, {name} ends {count} point ahead.',
    'With best play after this move, {name} ends {count} points ahead.',
    { name: leader },
  );
}

/** A move that is tried, beside the one in the game. */
export function describeProgress(tried: Coaching, made: Coaching): string {
  const order = compareLosses(lossIn(tried), lossIn(made));
  if (order === 0) return t('That is as good as the move in the game.');
  return order < 0 ? t('That beats the move in the game.') : t('The move in the game was better.');
}

/** What this review can and cannot tell. */
export function describeLimits(moves: readonly Move[], players: number): string[] {
  const graded = moves.filter(isGraded);
  const isOldHouse = graded.some((move) => !move.graded.turn.coaching);
  const ungraded = moves.length - graded.length;
  return [
    graded.length === 0 &&
      t(
        'No move can be graded: that needs its whole rack, the whole board, and a word list in the language of the game.',
      ),
    graded.length > 0 &&
      ungraded > 0 &&
      plural(
        graded.length,
        '{count} of the {total} moves can be graded. The record lacks the rack or the board for the rest.',
        '{count} of the {total} moves can be graded. The record lacks the rack or the board for the rest.',
        { total: moves.length },
      ),
    players !== 2 &&
      graded.length > 0 &&
      t(
        'Only a game of two has a chance to win, so these moves are graded by points: the score, and the worth of the tiles kept.',
      ),
    isOldHouse && t('This house has an older Tilehouse, which grades by points and cannot say why.'),
    players === 2 &&
      (ungraded > 0 || isOldHouse) &&
      (graded.length > 0 && !isOldHouse
        ? t('For those moves, the chance to win is estimated from the scores and the size of the bag.')
        : t('The chance to win is estimated from the scores and the size of the bag.')),
  ].filter((sentence) => sentence !== false);
}
