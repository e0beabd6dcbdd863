// The words in the cells of a printed score sheet. Each names every sum that goes into the figure beside it.
import { itemAt } from '../../../shared/base/lists.ts';
import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
import type { GameEnded } from '../../../shared/scrabble/model.ts';
import type { PublicTurn } from '../../../shared/scrabble/schemas.ts';
import { t } from '../../locale/messages.ts';
import { formatSigned } from '../../ui/format.ts';
import { formatCoordinate } from '../common/coordinates.ts';
import { describeNonPlay, mainWord } from '../common/wording.ts';

export function describeLine(turn: PublicTurn): string {
  const what = turn.type === 'played' ? `${formatCoordinate(turn.at)} ${mainWord(turn)}` : describeNonPlay(turn);
  const bonus = 'verdict' in turn && turn.verdict?.good ? turn.verdict.points : 0;
  return bonus === 0 ? what : `${what}, ${t('with challenge bonus {points}', { points: formatSigned(bonus) })}`;
}

export function describeFinalSums({ ending, tallies }: GameEnded, seat: number): string {
  const { rack, leftovers, overtime } = itemAt(tallies, seat);
  const points = leftovers === 0 ? '' : ` ${formatSigned(leftovers)}`;
  const sums: string[] = [];
  if (ending.how === 'went-out' && ending.seat === seat) sums.push(t('Went out') + points);
  else if (rack.length > 0) sums.push(t('Left {tiles}', { tiles: rack.join('') }) + points);
  if (overtime !== 0)
    sums.push(`${forfeiterOf(ending) === seat ? t('Forfeit') : t('Overtime')} ${formatSigned(overtime)}`);
  return sums.join(', ');
}
