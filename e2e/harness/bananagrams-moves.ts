import type { Options } from '../../shared/bananagrams/model.ts';
import type { View } from '../../shared/bananagrams/schemas.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { repairGrid } from '../../shared/bots/solver/solver.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { HasView } from './clients.ts';
import { isTableOf } from './table-kind.ts';
import { ENGLISH } from './test-house.ts';

export function bananagramsOptions(options: Partial<Options>): Options {
  return { ...DEFAULT_OPTIONS, ...options };
}

export function bananagramsOn({ view: { table } }: HasView): View {
  if (!table || !isTableOf('bananagrams', table) || !table.game)
    throw new Error('The client shows no game of Bananagrams');
  return table.game;
}

/** A game's command, from the seat that the client is showing. */
export function act({ view: { table } }: HasView, command: object): Command {
  return { type: 'act', table: table!.id, seat: table!.viewer!, command };
}

/** The move that makes one good grid of all the client's tiles, if the solver finds one. */
export function layOut(client: HasView): object | undefined {
  const { grid, hand } = bananagramsOn(client).layout!;
  const moved = repairGrid(ENGLISH, grid, hand)?.filter((tile) => !grid.includes(tile));
  return moved && { type: 'move', tiles: moved.map(({ id, row, col }) => ({ tile: id, to: { row, col } })) };
}
