// What follows from the lines of a score sheet: the board, the scores, whose turn it is and the tiles left.
import { itemAt, range, sum, without } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import { spell, type Face } from '../../words/alphabet.ts';
import { allTiles, alphabetOf, BLANK, type TileSet } from '../../words/tile-sets.ts';
import { rackFace, startOf, type Placement } from '../board.ts';
import { RACK_SIZE } from '../constants.ts';
import type { Equipment, PlacedTile, Setup } from '../model.ts';
import type { PublicTurn } from '../schemas.ts';
import { pointsOf, scorePlay } from '../score.ts';
import type { PlayLine, SheetLine, View } from './schemas.ts';

export function tilesDown(turn: PublicTurn): readonly PlacedTile[] {
  if (turn.type === 'adjusted') return turn.tiles ?? [];
  return turn.type === 'played' && turn.verdict?.good !== false ? turn.tiles : [];
}

export function boardOf(turns: readonly PublicTurn[]): PlacedTile[] {
  return turns.flatMap(tilesDown);
}

export function scoresOf({ seats }: Setup, turns: readonly PublicTurn[]): number[] {
  return seats.map(
    ({ headStart = 0 }, seat) => headStart + sum(turns.filter((turn) => turn.seat === seat).map(pointsOf)),
  );
}

/** The lines whose tiles the board lacks. */
export function gapsIn(turns: readonly SheetLine[]): number[] {
  return turns.flatMap((turn, line) => {
    const lacksTiles = turn.type === 'scored' || (turn.type === 'played' && !turn.fits);
    return lacksTiles && turn.verdict?.good !== false ? [line] : [];
  });
}

export function turnsOwedBy(seat: Seat, turns: readonly SheetLine[]): number {
  const failed = turns.filter(
    (turn) => 'verdict' in turn && turn.verdict?.good && turn.verdict.costsTurn && turn.verdict.by === seat,
  );
  return failed.length - turns.filter((turn) => turn.type === 'turn-lost' && turn.seat === seat).length;
}

/** Whether a player did this with their turn. */
export function takesTurn({ type }: PublicTurn): boolean {
  return type !== 'adjusted' && type !== 'turn-lost' && type !== 'resigned';
}

export function turnsTaken(turns: readonly SheetLine[]): number {
  return turns.filter(takesTurn).length;
}

/** Only an opened record has resignations. */
export function resignedIn(turns: readonly SheetLine[]): Seat[] {
  return [...new Set(turns.filter(({ type }) => type === 'resigned').map(({ seat }) => seat))];
}

/** Whose turn follows these lines. On an empty sheet it may be anyone's. */
export function seatNext({ seats }: Setup, turns: readonly SheetLine[]): Seat | undefined {
  const last = turns.findLast(({ type }) => type !== 'adjusted' && type !== 'resigned');
  if (!last) return undefined;
  const resigned = resignedIn(turns);
  const round = range(seats.length).map((count) => (last.seat + 1 + count) % seats.length);
  return round.find((seat) => !resigned.includes(seat)) ?? round[0];
}

interface TileCounts {
  readonly bagSize: number;
  readonly rackSizes: readonly number[];
}

/** Where the tiles off the board are, if the set is whole and everyone drew in turn. Gaps make it too high. */
export function tileCounts({ tileSet, seats }: Setup, turns: readonly PublicTurn[]): TileCounts {
  const rackSizes = seats.map(() => RACK_SIZE);
  let bagSize = allTiles(tileSet).length - sum(rackSizes);
  for (const turn of turns) {
    const kept = Math.max(0, itemAt(rackSizes, turn.seat) - tilesDown(turn).length);
    const drawn = Math.min(bagSize, tilesDown(turn).length);
    // Nobody knows whose racks the starting tiles came from.
    if (turn.type !== 'adjusted') rackSizes[turn.seat] = Math.min(RACK_SIZE, kept + drawn);
    bagSize -= drawn;
  }
  return { bagSize, rackSizes };
}

/** The seat that has played its last tile, by the count. */
export function seatOut(setup: Setup, turns: readonly SheetLine[]): Seat | null {
  const seat = gapsIn(turns).length === 0 ? tileCounts(setup, turns).rackSizes.indexOf(0) : -1;
  return seat < 0 ? null : seat;
}

/** `apply` never calls this, so that a saved game outlives a change of rules. */
export function playLine(equipment: Equipment, seat: Seat, placement: Placement, announced: number | null): PlayLine {
  const score = scorePlay(equipment, placement);
  return {
    type: 'played',
    seat,
    at: startOf(placement),
    tiles: placement.tiles,
    score: { ...score, total: announced ?? score.total },
    verdict: null,
    announced,
    computed: score.total,
    covered: [],
    fits: true,
  };
}

// Leftovers

type Game = Pick<View, 'setup' | 'board' | 'turns'>;

interface Leftovers {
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

/** The game as it stood after so many lines, for stepping through it. */
export function viewAfter(game: View, lines: number): View {
  const next = game.turns[lines];
  if (!next) return game;
  const turns = game.turns.slice(0, lines);
  return {
    ...game,
    ...tileCounts(game.setup, turns),
    turns,
    board: boardOf(turns),
    scores: scoresOf(game.setup, turns),
    gaps: gapsIn(turns),
    toMove: next.seat,
    toEnter: next.seat,
    toAct: [next.seat],
    openMove: null,
    challengers: [],
    seemsOver: false,
    resigned: resignedIn(turns),
    result: null,
  };
}
