// The ways in which a player can change an order of plays. Each gives a legal order of the same tiles, or none.
import { sum } from '../../../base/lists.ts';
import { gridOf, runThrough, sameSquare } from '../../../grid/grid.ts';
import type { Equipment } from '../../model.ts';
import type { Comparison } from './comparison.ts';
import { playsIn, type Order } from './order.ts';

/** The word changes places with the nearest before or after it that it can. */
export function moved(
  equipment: Equipment,
  comparison: Comparison,
  order: Order,
  index: number,
  way: 'earlier' | 'later',
): Order | undefined {
  const places = [...order.keys()].filter((place) => comparison.written[place]?.kind !== 'known');
  const others = way === 'later' ? places.filter((at) => at > index) : places.filter((at) => at < index).reverse();
  const swaps = others.map((other) => order.with(index, order[other] ?? null).with(other, order[index] ?? null));
  return swaps.find(isAsGoodAs(equipment, comparison, order));
}

/** The word was a tile longer or shorter: the S of JOGS may have come with it, or with a later word that hooked it. */
export function respelt(equipment: Equipment, comparison: Comparison, order: Order, index: number): Order[] {
  const word = order[index];
  const [first, second] = word ?? [];
  if (!word || !first) return [];
  const run = runThrough(gridOf(comparison.tiles), first, first.row === second?.row ? 'across' : 'down');
  const start = run.findIndex((tile) => sameSquare(tile, first));
  const end = start + word.length;
  const bounds = [
    [start, end - 1],
    [start + 1, end],
    [start, end + 1],
    [start - 1, end],
  ] as const;
  const tilesAt = (tried: Order): number | undefined =>
    playsIn(equipment, comparison.written, tried)?.[index]?.tiles.length;
  return bounds
    .filter(([from, to]) => from >= 0 && to <= run.length && to - from > 1)
    .map(([from, to]) => order.with(index, run.slice(from, to)))
    .filter(isAsGoodAs(equipment, comparison, order))
    .filter((tried) => tilesAt(tried) !== tilesAt(order));
}

/** It is legal, lays as many tiles, and leaves no typed word without a place. */
function isAsGoodAs(equipment: Equipment, { written }: Comparison, order: Order): (tried: Order) => boolean {
  const tilesIn = (tried: Order): number =>
    sum(playsIn(equipment, written, tried)?.map((play) => play?.tiles.length ?? 0) ?? [-1]);
  const mayBeEmpty = (index: number): boolean => written[index] !== undefined && !('word' in written[index]);
  const wanted = tilesIn(order);
  return (tried) => tried.every((word, index) => word ?? mayBeEmpty(index)) && tilesIn(tried) === wanted;
}
