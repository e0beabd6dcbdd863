import type { TableId } from '../../shared/protocol/views.ts';

export interface Asked {
  readonly words: readonly string[];
  readonly table: TableId | undefined;
  /** Away from any table, the id of the list to go by. */
  readonly list: string | undefined;
}

let asked = $state.raw<Asked | null>(null);

export function meaningAsked(): Asked | null {
  return asked;
}

/** Opens the sheet of meanings. A tapped tile may lie in two words, and a play may make more. */
export function showMeaning(words: string | readonly string[], table?: TableId, list?: string): void {
  const all = [...new Set([words].flat())];
  asked = all.length > 0 ? { words: all, table, list } : null;
}

export function hideMeaning(): void {
  asked = null;
}
