// Holds a photo of the board against the score sheet: what is new, what differs, and what a player should look at.
import { without } from '../../../base/lists.ts';
import type { BoardReading, SquareContent, SquareReading } from '../../../core/board-reading.ts';
import { gridOf, islandsOf, keyOf, neighbours, runsOf, tileAt, type Grid, type Square } from '../../../grid/grid.ts';
import type { Face } from '../../../words/alphabet.ts';
import { allTiles, BLANK } from '../../../words/tile-sets.ts';
import { rackFace } from '../../board.ts';
import type { PlacedTile } from '../../model.ts';
import type { SheetLine, View } from '../schemas.ts';
import { tilesDown } from '../sheet.ts';
import { spells, type Word, type WrittenTurn } from './order.ts';

/** A blank's face is `BLANK` until its letter is known. */
export type Letter = Pick<PlacedTile, 'face' | 'blank'>;

/** What a player says is on a square, by its `keyOf`. That outweighs both the photo and the sheet. */
export type Mends = ReadonlyMap<string, Letter | null>;

/** A square that a player should look at. */
export interface Doubt extends Square {
  /** `differs`: the photo clearly shows something other than the sheet's tile. */
  readonly why: 'unclear' | 'differs';
  /** What it is taken for, and then what else it may be. */
  readonly choices: readonly (Letter | null)[];
}

export interface Comparison {
  /** The board as it is taken to be. Unless a square is mended, the sheet's tile stands. */
  readonly tiles: readonly PlacedTile[];
  readonly written: readonly WrittenTurn[];
  readonly doubts: readonly Doubt[];
  /** The line of a play whose tiles are not there. */
  readonly gone: number | undefined;
  /** Most of the sheet's plays are nowhere in the photo. */
  readonly isOtherBoard: boolean;
}

type Game = Pick<View, 'setup' | 'turns' | 'gaps'>;

interface SeenSquare extends SquareReading {
  readonly tile: PlacedTile | undefined;
  readonly isMended: boolean;
}

export function compare({ setup, turns, gaps }: Game, photo: BoardReading, mends: Mends): Comparison {
  const squares = gridOf(photo.map((square) => seenSquareOf(square, mends)));
  const seen = [...squares.values()].flatMap(({ tile }) => tile ?? []);
  const laid = turns.filter((turn) => tilesDown(turn).length > 0);
  const absent = laid.filter((turn) => isAbsent(tilesDown(turn), squares));

  const present = gridOf(without(laid, absent).flatMap(tilesDown));
  const runs = runsOf(gridOf(seen));
  const found = absent.flatMap((turn) => placeOfWord(wordOf(turn), runs, present) ?? []);
  const lost = absent.filter((turn) => !placeOfWord(wordOf(turn), runs, present));
  // Once several words prove to be elsewhere, one that is nowhere was more likely mistyped than taken off.
  const isAllMoved = absent.length - lost.length > Math.max(1, lost.length);
  const isOtherBoard = !isAllMoved && lost.length > laid.length / 2 && lost.flatMap(tilesDown).length > 14;
  const moved = isAllMoved ? absent : without(absent, lost);

  const written = turns.flatMap((turn, line): WrittenTurn[] => {
    if (turn.type === 'scored') return gaps.includes(line) ? [{ kind: 'sought', line, points: turn.points }] : [];
    if (turn.type === 'played' && moved.includes(turn)) {
      return [{ kind: 'sought', line, points: turn.score.total, word: wordOf(turn) }];
    }
    const tiles = tilesDown(turn).flatMap((tile) => asMended(tile, tileAt(squares, tile)) ?? []);
    return tiles.length > 0 ? [{ kind: 'known', line, tiles }] : [];
  });
  const known = gridOf(written.flatMap((turn) => (turn.kind === 'known' ? turn.tiles : [])));
  const named = gridOf(found);
  const fresh = seen
    .filter((tile) => !tileAt(known, tile))
    .map((tile) => (tile.face === BLANK ? (tileAt(named, tile) ?? tile) : tile));
  const tiles = [...known.values(), ...fresh];

  const isEmptied = (turn: SheetLine): boolean => tilesDown(turn).some((tile) => !tileAt(squares, tile)?.tile);
  const gone = without(absent, moved).findLast((turn) => turn.type === 'played' && isEmptied(turn));
  const surplus = without(tiles.map(rackFace), allTiles(setup.tileSet));
  const bridges = bridgesIn(tiles);
  const doubts = [...squares.values()].flatMap((square) => doubtAbout(square, known, surplus, bridges) ?? []);
  return { tiles, written, doubts, gone: gone && turns.indexOf(gone), isOtherBoard };
}

function letterOf(content: SquareContent): Letter | null {
  return content === null ? null : { face: content, blank: content === BLANK };
}

function seenSquareOf(square: SquareReading, mends: Mends): SeenSquare {
  const { row, col } = square;
  const mend = mends.get(keyOf(square));
  const letter = mend === undefined ? letterOf(square.face) : mend;
  const isMended = mend !== undefined;
  return {
    ...square,
    tile: letter ? { row, col, ...letter } : undefined,
    isMended,
    doubtful: square.doubtful && !isMended,
  };
}

/** A tile that is mended to a blank keeps the letter that the sheet has for it. */
function asMended(tile: PlacedTile, square: SeenSquare | undefined): PlacedTile | undefined {
  if (!square?.isMended) return tile;
  return square.tile?.face === BLANK ? { ...tile, blank: true } : square.tile;
}

/** Half its tiles or more are not on their squares, and of at least one that is certain. */
function isAbsent(tiles: readonly PlacedTile[], squares: Grid<SeenSquare>): boolean {
  const others = tiles.flatMap((tile) => {
    const square = tileAt(squares, tile);
    if (!square || (square.tile && (square.isMended || spells([square.tile], [tile.face])))) return [];
    return square.doubtful && square.runnersUp.includes(rackFace(tile)) ? [] : square;
  });
  const isEnough = 2 * others.length > tiles.length || others.length > 1;
  return isEnough && 2 * others.length >= tiles.length && others.some(({ doubtful }) => !doubtful);
}

function wordOf(turn: SheetLine): readonly Face[] {
  return turn.type === 'played' ? (turn.score.words[0]?.faces ?? []) : [];
}

/** Where a word is spelt with some tile that no other turn accounts for. Its blanks are given their letters. */
function placeOfWord(faces: readonly Face[], runs: readonly Word[], taken: Grid<PlacedTile>): Word | undefined {
  return runs
    .flatMap((run) => run.map((_, start) => run.slice(start, start + faces.length)))
    .find((word) => spells(word, faces) && word.some((tile) => !tileAt(taken, tile)))
    ?.map((tile, index) => ({ ...tile, face: faces[index] ?? tile.face }));
}

/** Empty squares that would join two groups of tiles. A blank that the reader has missed leaves one. */
function bridgesIn(tiles: readonly PlacedTile[]): Set<string> {
  const borders = islandsOf(gridOf(tiles)).flatMap((island) => [...new Set(island.flatMap(neighbours).map(keyOf))]);
  return new Set(without(borders, [...new Set(borders)]));
}

function doubtAbout(
  square: SeenSquare,
  known: Grid<PlacedTile>,
  surplus: readonly Face[],
  bridges: ReadonlySet<string>,
): Doubt | undefined {
  const { row, col, face, doubtful, runnersUp } = square;
  if (square.isMended) return undefined;
  const onSheet = tileAt(known, square);
  if (onSheet) {
    const choices = [{ face: onSheet.face, blank: onSheet.blank }, letterOf(face)];
    return doubtful || face === rackFace(onSheet) ? undefined : { row, col, why: 'differs', choices };
  }
  const isBridge = face === null && bridges.has(keyOf(square));
  if (!doubtful && !isBridge && !(face !== null && surplus.includes(face))) return undefined;
  const contents = new Set([face, ...(isBridge ? [BLANK] : []), ...runnersUp]);
  return { row, col, why: 'unclear', choices: [...contents].map(letterOf) };
}
