import type { Seat } from '../../core/game.ts';
import { gridOf, tileAt } from '../../grid/grid.ts';
import { placeAnywhere, startOf, type Placement } from '../board.ts';
import type { Equipment, PlacedTile, Setup } from '../model.ts';
import { scorePlay } from '../score.ts';
import { boardOf, seatNext, turnsOwedBy, type PlayLine, type SheetLine } from './sheet.ts';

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
