// GCG has no way to begin in mid-game, so a board that the sheet began with is written as plays that could have made it.
import { itemAt, range } from '../../base/lists.ts';
import type { Setup } from '../../scrabble/model.ts';
import { likeliestOrder, playsIn } from '../../scrabble/scorekeeper/photo/order.ts';
import type { PublicTurn } from '../../scrabble/schemas.ts';
import type { SheetLine } from '../../scrabble/scorekeeper/schemas.ts';
import { playLine, takesTurn, tilesDown } from '../../scrabble/scorekeeper/sheet.ts';
import { makeOwnNote } from './own-notes.ts';

export function withStartPlayedOut<Turn extends PublicTurn>(
  setup: Setup,
  turns: readonly Turn[],
): (Turn | SheetLine)[] {
  const line = turns.findIndex((turn) => tilesDown(turn).length > 0);
  const start = turns[line];
  if (start?.type !== 'adjusted') return [...turns];

  const { length } = setup.seats;
  const placements = playsIn(setup, [], likeliestOrder(setup, tilesDown(start), []) ?? []) ?? [];
  const next = turns.slice(line).find(takesTurn)?.seat ?? 0;
  const first = next + (length - 1) * placements.length;
  const plays = placements.flatMap((placement, index) =>
    placement ? playLine(setup, (first + index) % length, placement, null) : [],
  );
  const totals = range(length).map(() => 0);
  for (const { seat, computed } of plays) totals[seat] = itemAt(totals, seat) + computed;
  const refunds = totals.flatMap((total, seat): SheetLine[] =>
    total ? [{ type: 'adjusted', seat, points: -total }] : [],
  );
  const noted = plays.map((play) => (play === plays.at(-1) ? { ...play, notes: [makeOwnNote('begun-later')] } : play));
  return [...turns.slice(0, line), ...noted, ...refunds, ...turns.slice(line)];
}
