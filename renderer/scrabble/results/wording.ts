import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
import type { GameEnded } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import { t } from '../../locale/messages.ts';
import type { NameOf } from '../../table/seats.ts';

/** What ended the game, and what broke a tie, if anything did. */
export function describeResult({ resigned }: View, result: GameEnded, nameOf: NameOf): string {
  const forfeiter = forfeiterOf(result.ending);
  const [first, second] = result.standings.filter(({ seat }) => !resigned.includes(seat) && seat !== forfeiter);
  const tieWasBroken = first !== undefined && first.score === second?.score && first.rank !== second.rank;
  const ending = describeEnding(result, nameOf);
  return tieWasBroken ? `${ending} ${t('The final scores are level, so the higher score in play wins.')}` : ending;
}

export function describeEnding({ ending, tallies }: GameEnded, nameOf: NameOf): string {
  const isAlone = tallies.length === 1;
  switch (ending.how) {
    case 'went-out':
      return t('{name} used the last tile.', { name: nameOf(ending.seat) });
    case 'all-pass-twice':
      return isAlone ? t('{name} passed twice running.', { name: nameOf(0) }) : t('Everyone passed twice running.');
    case 'six-scoreless-turns':
      return t('Six turns in a row went without a score.');
    case 'agreed':
      return isAlone ? t('{name} chose to stop.', { name: nameOf(0) }) : t('The table agreed to stop.');
    case 'resignation':
      return ending.forfeit === undefined
        ? t('The game ended by resignation.')
        : t('{name} ran ten minutes over, and forfeits the game.', { name: nameOf(ending.forfeit) });
  }
}
