import { view } from '../../../scrabble/scorekeeper/game.ts';
import type { View } from '../../../scrabble/scorekeeper/schemas.ts';
import { applyAll, initial } from '../../../scrabble/scorekeeper/state.ts';
import { importGcg } from '../import.ts';

export const ENGLISH = { language: 'english', name: 'Test words', hash: '0' } as const;

/** A record as a scorekeeper's table shows it. */
export function importedView(text: string): View {
  const game = importGcg(text, ENGLISH);
  if (!game.ok) throw new Error(JSON.stringify(game.refusal));
  return view(applyAll(initial(game.value.setup), game.value.events));
}
