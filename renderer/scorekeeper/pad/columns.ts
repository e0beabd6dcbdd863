// Lays the lines of the sheet out as they would be written on a pad: a column a player, and a row a round.
import { itemAt, range } from '../../../shared/base/lists.ts';
import { pointsOf } from '../../../shared/scrabble/score.ts';
import type { SheetLine, View } from '../../../shared/scrabble/scorekeeper/schemas.ts';

interface Written {
  readonly line: number;
  readonly turn: SheetLine;
  /** The player's score so far. */
  readonly total: number;
}

interface Cell {
  /** A turn, and any points that were given or taken beside it. */
  readonly written: Written[];
  /** Where play passed this player over: the line before which their turn would go. */
  missingAt?: number;
  /** The next turn goes here. */
  isNext?: boolean;
}

export function rowsOf({ setup, turns, toEnter, result }: View): Cell[][] {
  const players = setup.seats.length;
  const rows: Cell[][] = [];
  const totals = range(players).map(() => 0);
  /** Cells are counted along each row in turn. This one holds the latest turn. */
  let latest = -1;

  const nextOf = (seat: number): number => latest + 1 + ((seat - ((latest + 1) % players) + players) % players);
  function cellAt(index: number): Cell {
    while (rows.length * players <= index) rows.push(range(players).map(() => ({ written: [] })));
    return itemAt(itemAt(rows, Math.floor(index / players)), index % players);
  }

  for (const [line, turn] of turns.entries()) {
    const total = (totals[turn.seat] = itemAt(totals, turn.seat) + pointsOf(turn));
    const next = nextOf(turn.seat);
    const isTurn = turn.type !== 'adjusted';
    cellAt(isTurn || next < players ? next : next - players).written.push({ line, turn, total });
    if (!isTurn) continue;
    if (latest >= 0) for (let passed = latest + 1; passed < next; passed++) cellAt(passed).missingAt = line;
    latest = next;
  }
  if (!result) cellAt(nextOf(toEnter)).isNext = true;
  return rows;
}
