/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function updateAt<Item>(items: readonly Item[], index: number, update: (item: Item) => Item): Item[] {
  return items.with(index, update(itemAt(items, index)));
}

/** The items less one copy of each removed item. One that is not there is passed over. */
export function without<Item>(items: readonly Item[], removed: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of removed) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** Whether the items hold each wanted item as often as it is wanted. */
export function holds<Item>(items: readonly Item[], wanted: readonly Item[]): boolean {
  return without(wanted, items).length === 0;
}
