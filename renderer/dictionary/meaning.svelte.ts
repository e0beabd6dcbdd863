import type { TableId } from '../../shared/protocol/views.ts';

export interface MeaningRequest {
  readonly words: readonly string[];
  readonly table: TableId | undefined;
  /** Away from any table, the id of the list to go by. */
  readonly list: string | undefined;
}

let request = $state.raw<MeaningRequest | null>(null);

export function meaningRequest(): MeaningRequest | null {
  return request;
}

/** Opens the sheet of meanings. A tapped tile may lie in two words, and a play may make more. */
export function showMeaning(words: string | readonly string[], table?: TableId, list?: string): void {
  const all = [...new Set([words].flat())];
  request = all.length > 0 ? { words: all, table, list } : null;
}

export function hideMeaning(): void {
  request = null;
}
