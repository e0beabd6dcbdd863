import type { Tile } from '../../../shared/bananagrams/model.ts';

/**
 * Where the hand's tiles lie. A tile keeps its slot until it is played, and a new one takes the first gap, so nothing
 * shifts under a finger. A slot holds one tile, named by its id, or in a large hand all the tiles of one letter.
 */
export interface HandOrder {
  readonly stacked: boolean;
  readonly slots: readonly (string | null)[];
  /** How many slots were laid out together, at the deal or the last sort. */
  readonly laidOut: number;
}

export const EMPTY_HAND: HandOrder = { stacked: false, slots: [], laidOut: 0 };

/** More than this would not fit on a phone. */
const MAX_LOOSE_TILES = 24;

export function slotKey({ stacked }: HandOrder, { id, face }: Tile): string {
  return stacked ? `face ${face}` : `tile ${id}`;
}

/** `mayStack` is false during a drag, when a hand that has grown large must still stay as it is. */
export function arrange(order: HandOrder, hand: readonly Tile[], mayStack: boolean): HandOrder {
  if (hand.length === 0) return order.slots.length === 0 ? order : EMPTY_HAND;
  if (mayStack && !order.stacked && hand.length > MAX_LOOSE_TILES) return sorted({ ...order, stacked: true }, hand);

  const keys = new Set(hand.map((tile) => slotKey(order, tile)));
  const slots = order.slots.map((key) => (key !== null && keys.has(key) ? key : null));
  if (order.stacked && slots.every((key) => key === null)) return sorted(order, hand);
  for (const key of keys) {
    if (!slots.includes(key)) slots[slots.includes(null) ? slots.indexOf(null) : slots.length] = key;
  }
  const trimmed = slots.slice(0, slots.findLastIndex((key) => key !== null) + 1);
  const isSame = trimmed.length === order.slots.length && trimmed.every((key, index) => key === order.slots[index]);
  return isSame ? order : { ...order, slots: trimmed, laidOut: order.laidOut || trimmed.length };
}

/** In alphabetical order, with no gaps. Spanish order suits every tile set, and puts Ñ after N. */
export function sorted(order: HandOrder, hand: readonly Tile[]): HandOrder {
  const inOrder = hand.toSorted((a, b) => a.face.localeCompare(b.face, 'es'));
  const slots = [...new Set(inOrder.map((tile) => slotKey(order, tile)))];
  return { ...order, slots, laidOut: slots.length };
}

/**
 * Turns a row of slots into its height above the tray's floor, and back. The rows that were laid out together read from
 * the top down. Later ones go above them, so that a new row moves none of the tiles that are there.
 */
export function tierOf({ laidOut }: HandOrder, row: number, columns: number): number {
  const rows = Math.ceil(laidOut / columns);
  return row < rows ? rows - 1 - row : row;
}

/** Puts a tile in a slot. Those in the way move along as far as the nearest gap. */
export function withTileAt(order: HandOrder, tile: Tile, slot: number): HandOrder {
  const key = slotKey(order, tile);
  const from = order.slots.indexOf(key);
  const gap = from >= 0 ? from : order.slots.indexOf(null, slot);
  const others = gap >= 0 ? order.slots.toSpliced(gap, 1) : order.slots;
  return { ...order, slots: others.toSpliced(slot, 0, key) };
}
