import { builtInList } from '../../electron/host/words/lists.ts';
import type { View as Race } from '../../shared/bananagrams/schemas.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { isTableOf } from '../../shared/protocol/table-kind.ts';
import type { View } from '../../shared/protocol/views.ts';

export interface HasViewCopy {
  readonly view: View;
}

export const ENGLISH_COPY = builtInList('english');

export function bananagramsOnCopy({ view: { table } }: HasViewCopy): Race {
  if (!table || !isTableOf('bananagrams', table) || !table.game)
    throw new Error('The page shows no game of Bananagrams');
  return table.game;
}

/** A game's command, for the seat that the page is showing. */
export function actCopy({ view: { table } }: HasViewCopy, command: object): Command {
  return { type: 'act', table: table!.id, seat: table!.viewer!, command };
}
