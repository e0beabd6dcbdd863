import { forfeiterOf } from '../../../shared/scrabble/ending.ts';
import type { GameEnded } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import type { NameOf } from '../../table/seats.ts';
import { describeEnding } from '../common/wording.ts';

/** What ended the game, and what broke a tie, if anything did. */
export function describeResult({ resigned }: View, result: GameEnded, nameOf: NameOf): string {
  const forfeiter = forfeiterOf(result.ending);
  const [first, second] = result.standings.filter(({ seat }) => !resigned.includes(seat) && seat !== forfeiter);
  const tieWasBroken = first !== undefined && first.score === second?.score && first.rank !== second.rank;
  const ending = describeEnding(result, nameOf);
  return tieWasBroken ? `${ending} The final scores are level, so the higher score in play wins.` : ending;
}
