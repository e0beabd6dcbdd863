import { view } from '../../../scrabble/scorekeeper/game.ts';
import type { View } from '../../../scrabble/scorekeeper/schemas.ts';
import { applyAll, initial } from '../../../scrabble/scorekeeper/state.ts';
import { importGcg } from '../import.ts';

/** A record of two players, al and bo, whose given lines begin at line 3. */
export function gcgOf(...lines: readonly string[]): string {
  return ['#player1 al Al Able', '#player2 bo Bo Baker', ...lines].join('\n');
}

/** J 8, O 1 and G 2, doubled by the star. */
export const JOG = '>al: GJO 8G JOG +22 22';

/** Three plays, one of them withdrawn, ending 12 to 34. */
export const SHORT_GAME = gcgOf(
  JOG,
  '#note A fair start.',
  '>bo: QS 8G ...Q +21 21',
  '>bo: QS -- -21 0',
  '>al: IQU -U +0 22',
  '>bo: S 8G ...S +12 12',
  '>bo: (QI) +22 34',
  '>al: QI (time) -10 12',
);

export const ENGLISH = { language: 'english', name: 'Test words', hash: '0' } as const;

/** A record as a scorekeeper's table shows it. */
export function importedView(text: string): View {
  const game = importGcg(text, ENGLISH);
  if (!game.ok) throw new Error(JSON.stringify(game.refusal));
  return view(applyAll(initial(game.value.setup), game.value.events));
}
