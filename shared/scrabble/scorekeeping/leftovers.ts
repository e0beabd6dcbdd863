import { without } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import { spell, type Face } from '../../words/alphabet.ts';
import { allTiles, alphabetOf, BLANK, type TileSet } from '../../words/tile-sets.ts';
import { rackFace } from '../board.ts';
import { gapsIn, seatOut, tileCounts } from './sheet.ts';
import type { View } from './view.ts';

type Game = Pick<View, 'setup' | 'board' | 'turns'>;

export interface Leftovers {
  /** Who went out, if the count of tiles tells. */
  readonly out: Seat | null;
  /** One for each seat, or `null` where the board cannot tell. */
  readonly racks: readonly (readonly Face[] | null)[];
  /** The tiles on the unknown racks and in the bag, or `null` while the board has gaps. */
  readonly unplaced: readonly Face[] | null;
}

export function tilesOffBoard({ setup, board }: Game): Face[] {
  return without(allTiles(setup.tileSet), board.map(rackFace));
}

/** With the bag empty, the last rack that is not known holds whatever the board and the `known` racks do not. */
export function proposeLeftovers(game: Game, known: Leftovers['racks'] = []): Leftovers {
  const { setup, turns } = game;
  const out = seatOut(setup, turns);
  const racks = setup.seats.map((_, seat) => known[seat] ?? (seat === out ? [] : null));
  if (gapsIn(turns).length > 0) return { out, racks, unplaced: null };

  const unplaced = without(
    tilesOffBoard(game),
    racks.flatMap((rack) => rack ?? []),
  );
  const canTell = tileCounts(setup, turns).bagSize === 0 && racks.filter((rack) => rack === null).length === 1;
  return canTell ? { out, racks: racks.map((rack) => rack ?? unplaced), unplaced: [] } : { out, racks, unplaced };
}

/** Typed leftovers, in either case, with `?` for a blank. A space parts tiles that would read as one: `L L`. */
export function parseRack(text: string, tileSet: TileSet): Face[] | undefined {
  const alphabet = [...alphabetOf(tileSet), BLANK];
  const parts = text.split(/[\s,]+/).map((part) => spell(part, alphabet));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
