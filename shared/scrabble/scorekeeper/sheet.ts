// What follows from the lines of a score sheet: the board, the scores, whose turn it is and the tiles left.
import { itemAt, sum, without } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import { gridOf, tileAt } from '../../grid/grid.ts';
import { spell, type Face } from '../../words/alphabet.ts';
import { allTiles, alphabetOf, BLANK, type TileSet } from '../../words/tile-sets.ts';
import { placeAnywhere, rackFace, startOf, type Placement } from '../board.ts';
import { RACK_SIZE } from '../constants.ts';
import type { Equipment, PlacedTile, Setup } from '../model.ts';
import type { PublicTurn } from '../schemas.ts';
import { pointsOf, scorePlay } from '../score.ts';
import type { PlayLine, SheetLine, View } from './schemas.ts';

function tilesDown(turn: PublicTurn): readonly PlacedTile[] {
  return turn.type === 'played' && turn.verdict?.good !== false ? turn.tiles : [];
}

export function boardOf(turns: readonly PublicTurn[]): PlacedTile[] {
  return turns.flatMap(tilesDown);
}

export function scoresOf({ seats }: Setup, turns: readonly PublicTurn[]): number[] {
  return seats.map((_, seat) => sum(turns.filter((turn) => turn.seat === seat).map(pointsOf)));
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

/** Whose turn follows these lines. On an empty sheet it may be anyone's. */
export function seatNext({ seats }: Setup, turns: readonly SheetLine[]): Seat | undefined {
  const last = turns.findLast(({ type }) => type !== 'adjusted');
  return last && (last.seat + 1) % seats.length;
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
    rackSizes[turn.seat] = Math.min(RACK_SIZE, kept + drawn);
    bagSize -= drawn;
  }
  return { bagSize, rackSizes };
}

/** The seat that has played its last tile, by the count. */
export function seatOut(setup: Setup, turns: readonly SheetLine[]): Seat | null {
  const seat = gapsIn(turns).length === 0 ? tileCounts(setup, turns).rackSizes.indexOf(0) : -1;
  return seat < 0 ? null : seat;
}

// Scoring. `apply` never calls these, so that a saved game outlives a change of rules.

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

/** The kept lines, then the others scored afresh. Lost turns follow from the verdicts, so they are written anew. */
export function rescored(setup: Setup, kept: readonly SheetLine[], others: readonly SheetLine[]): SheetLine[] {
  const sheet = [...kept];
  const sitOut = (): void => {
    const seat = seatNext(setup, sheet);
    if (seat === undefined || turnsOwedBy(seat, sheet) <= 0) return;
    sheet.push({ type: 'turn-lost', seat });
    sitOut();
  };

  sitOut();
  for (const line of others.filter(({ type }) => type !== 'turn-lost')) {
    sheet.push(line.type === 'played' ? { ...line, ...laidAgain(setup, boardOf(sheet), line) } : line);
    sitOut();
  }
  return sheet;
}

/** A word entered over a gap brought the gap's letters with it. Once the gap is filled, it plays through them. */
function laidAgain(setup: Setup, board: readonly PlacedTile[], play: PlayLine): PlayLine {
  const grid = gridOf(board);
  const entered = [...play.tiles, ...play.covered];
  const tiles = entered.filter((tile) => !tileAt(grid, tile));
  const covered = entered.filter((tile) => tileAt(grid, tile));

  const placement = placeAnywhere(setup.layout, board, tiles);
  const agrees = covered.every((tile) => tileAt(grid, tile)?.face === tile.face);
  if (!placement.ok || !agrees) return { ...play, tiles, covered, fits: false };
  return { ...playLine(setup, play.seat, placement.value, play.announced), verdict: play.verdict, covered };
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
    result: null,
  };
}
