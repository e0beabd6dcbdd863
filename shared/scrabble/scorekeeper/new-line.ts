// The line of the score sheet that an entry makes, with a warning for whatever is odd about it.
import { itemAt, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import type { Seat } from '../../core/game.ts';
import { gridOf } from '../../grid/grid.ts';
import { allTiles, alphabetOf } from '../../words/tile-sets.ts';
import { isOnBoard, joiningFault, placeAnywhere, rackFace } from '../board.ts';
import type { PlacedTile, Setup } from '../model.ts';
import type { Entry, SheetLine } from './schemas.ts';
import { boardOf, gapsIn, playLine, tileCounts } from './sheet.ts';
import type { Refusal, Warning } from './state.ts';

interface CheckedLine {
  readonly line: SheetLine;
  readonly warnings: readonly Warning[];
}

interface LineContext {
  readonly setup: Setup;
  /** The lines above. */
  readonly before: readonly SheetLine[];
  readonly seat: Seat;
}

export function lineFor(entry: Entry, place: LineContext): Result<CheckedLine, Refusal> {
  const { seat } = place;
  switch (entry.kind) {
    case 'play':
      return lineForPlay(entry, place);
    case 'exchange':
      return succeed(lineForExchange(entry.count ?? 0, place));
    case 'score':
      return succeed({ line: { type: 'scored', seat, points: entry.points, verdict: null }, warnings: [] });
    case 'pass':
      return succeed({ line: { type: 'passed', seat, timedOut: false }, warnings: [] });
    case 'adjustment':
      return lineForAdjustment(entry, place);
  }
}

function lineForAdjustment(
  { points, tiles }: Entry & { readonly kind: 'adjustment' },
  { setup, before, seat }: LineContext,
): Result<CheckedLine, Refusal> {
  if (!tiles?.length) return succeed({ line: { type: 'adjusted', seat, points }, warnings: [] });
  const board = boardOf(before);
  if (!areLetters(setup, tiles)) return refuse({ code: 'not-a-letter' });
  if (!tiles.every((tile) => isOnBoard(setup.layout, tile))) return refuse({ code: 'off-the-board' });
  if (board.length > 0 || gridOf(tiles).size < tiles.length) return refuse({ code: 'square-taken' });
  return succeed({ line: { type: 'adjusted', seat, points, tiles }, warnings: tooManyCopies(setup, board, tiles) });
}

function lineForPlay(
  { tiles, announced }: Entry & { readonly kind: 'play' },
  place: LineContext,
): Result<CheckedLine, Refusal> {
  const { setup, before, seat } = place;
  if (!areLetters(setup, tiles)) return refuse({ code: 'not-a-letter' });
  const board = boardOf(before);
  const placement = placeAnywhere(setup.layout, board, tiles);
  if (!placement.ok) return placement;
  const line = playLine(setup, seat, placement.value, announced ?? null);

  const warnings: Warning[] = [];
  // Over a gap, a word may join tiles that the board lacks, and some of its letters may be theirs.
  if (gapsIn(before).length === 0) {
    const fault = joiningFault(setup.layout, board, placement.value);
    warnings.push(...(fault ? [fault] : []), ...tooManyTiles(tiles.length, place));
  }
  return succeed({ line, warnings: [...warnings, ...tooManyCopies(setup, board, tiles)] });
}

function areLetters({ tileSet }: Setup, tiles: readonly PlacedTile[]): boolean {
  const alphabet = alphabetOf(tileSet);
  return tiles.every(({ face }) => alphabet.includes(face));
}

function tooManyCopies({ tileSet }: Setup, board: readonly PlacedTile[], tiles: readonly PlacedTile[]): Warning[] {
  const spare = without(tiles.map(rackFace), without(allTiles(tileSet), board.map(rackFace)));
  return [...new Set(spare)].map((face) => ({ code: 'too-many-copies', face }));
}

function lineForExchange(count: number, place: LineContext): CheckedLine {
  const { setup, before, seat } = place;
  const needed = Math.max(setup.rules.smallestBagForExchange, count);
  const left = tileCounts(setup, before).bagSize;
  const warnings = tooManyTiles(count, place);
  if (left < needed) warnings.push({ code: 'bag-too-small', needed, left });
  return { line: { type: 'exchanged', seat, count }, warnings };
}

function tooManyTiles(count: number, { setup, before, seat }: LineContext): Warning[] {
  const held = itemAt(tileCounts(setup, before).rackSizes, seat);
  return count > held ? [{ code: 'too-many-tiles', count, held }] : [];
}
