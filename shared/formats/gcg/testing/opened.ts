import { applyAll, initial } from '../../../scrabble/scorekeeping/state.ts';
import { view, type View } from '../../../scrabble/scorekeeping/view.ts';
import { importGcg } from '../import.ts';

export const ENGLISH = { language: 'english', name: 'Test words', hash: '0' } as const;

/** A record as a scorekeeper's table shows it. */
export function importedView(text: string): View {
  const game = importGcg(text, ENGLISH);
  if (!game.ok) throw new Error(JSON.stringify(game.refusal));
  return view(applyAll(initial(game.value.setup), game.value.events));
}
