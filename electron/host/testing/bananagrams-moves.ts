import type { View as Race } from '../../../shared/bananagrams/schemas.ts';
import { repairGrid } from '../../../shared/bots/solver/solver.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { isTableOf } from '../../../shared/protocol/table-kind.ts';
import type { View } from '../../../shared/protocol/views.ts';
import { builtInList } from '../words/lists.ts';

interface HasViewCopy {
  readonly view: View;
}

const ENGLISH_COPY = builtInList('english');

export function bananagramsOnCopy({ view: { table } }: HasViewCopy): Race {
  if (!table || !isTableOf('bananagrams', table) || !table.game)
    throw new Error('The page shows no game of Bananagrams');
  return table.game;
}

/** A game's command, for the seat that the page is showing. */
export function actCopy({ view: { table } }: HasViewCopy, command: object): Command {
  return { type: 'act', table: table!.id, seat: table!.viewer!, command };
}

/** The move that makes one good grid of all the page's tiles, if the solver finds one. */
export function layOut(page: HasViewCopy): object | undefined {
  const { grid, hand } = bananagramsOnCopy(page).layout!;
  const moved = repairGrid(ENGLISH_COPY, grid, hand)?.filter((tile) => !grid.includes(tile));
  return moved && { type: 'move', tiles: moved.map(({ id, row, col }) => ({ tile: id, to: { row, col } })) };
}
