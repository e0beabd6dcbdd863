import { itemAt, without } from '../../shared/base/lists.ts';
import type { Square } from '../../shared/grid/grid.ts';
import { columnName } from '../../shared/scrabble/board.ts';
import type { Score } from '../../shared/scrabble/model.ts';
import type { PublicTurn } from '../../shared/scrabble/schemas.ts';
import type { Face } from '../../shared/words/alphabet.ts';
import { BLANK } from '../../shared/words/tile-sets.ts';
import type { NameOf } from '../table/seats.ts';
import { formatClock, listed } from '../ui/format.ts';
import { describeTurn, listWords, mainWord, wordsOf } from './narration.ts';
import type { ScrabbleClient } from './shown.ts';
import { timeLeft } from './time-left.ts';

export function squareName({ row, col }: Square): string {
  return `${columnName(col)}${row + 1}`;
}

/** "A, CH, blank": parted, so that a screen reader spells them. */
export function spokenTiles(faces: readonly Face[]): string {
  return faces.map((face) => (face === BLANK ? 'blank' : face)).join(', ');
}

/** A turn, with what the eye would get from the board. */
export function spokenTurn(turn: PublicTurn, nameOf: NameOf): string {
  if (turn.type !== 'played' || turn.verdict) return describeTurn(turn, nameOf);
  const crossing = wordsOf(turn).slice(1);
  const also = crossing.length > 0 ? `, making ${listed(crossing)},` : '';
  return `${nameOf(turn.seat)} played ${mainWord(turn)} ${turn.at.direction} from ${squareName(turn.at)}${also} for ${turn.score.total}.`;
}

export function spokenDraft(score: Score): string {
  return `${listWords({ score })} for ${score.total}.`;
}

/** A rack that has just come into view, or else what is new on it. */
export function spokenDraw(rack: readonly Face[], before: readonly Face[] | null): string {
  if (!before) return `Your tiles: ${spokenTiles(rack)}.`;
  const drawn = without(rack, before);
  return drawn.length > 0 ? `New on your rack: ${spokenTiles(drawn)}.` : '';
}

export function spokenScores({ game, table, now }: ScrabbleClient): string {
  const scores = table.seats.map(({ name }, seat) => {
    const left = timeLeft(game, seat, now);
    return `${name} ${itemAt(game.scores, seat)}${left === undefined ? '' : `, with ${formatClock(left)} left`}.`;
  });
  return scores.join(' ');
}
