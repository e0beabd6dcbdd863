import { getContext, setContext } from 'svelte';
import type { TableId } from '../../shared/protocol/views.ts';
import { useHost } from '../link/host-client.svelte.ts';
import { currentRoute } from '../link/route.svelte.ts';
import { t } from '../locale/messages.ts';
import { notify } from '../ui/notice.svelte.ts';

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

/** Opens the dialog of meanings. A tapped tile may lie in two words, and a play may make more. */
export function showMeaning(words: string | readonly string[], table?: TableId, list?: string): void {
  const all = [...new Set([words].flat())];
  request = all.length > 0 ? { words: all, table, list } : null;
}

export function hideMeaning(): void {
  request = null;
}

interface LookUp {
  /** Not on a TV, nor for a player whose rules forbid the dictionary. Words are offered for tapping only while it holds. */
  readonly isOpen: boolean;
  /** In the list of the table on screen. */
  readonly show: (words: readonly string[]) => void;
  /** For the key, which says why if it has nothing to show. */
  readonly atArrow: (words: readonly string[]) => void;
}

const LOOK_UP_TABLE = Symbol();

/** For a screen that shows a table's words without watching that table. */
export function provideLookUpTable(table: TableId): void {
  setContext(LOOK_UP_TABLE, table);
}

/** `list` names the word list where there is no table. */
export function useLookUp(list?: () => string | undefined): LookUp {
  const host = useHost();
  const table = getContext<TableId | undefined>(LOOK_UP_TABLE);
  const show = (words: readonly string[]): void => showMeaning(words, table ?? host.view?.table?.id, list?.());
  return {
    get isOpen() {
      return host.view?.house.mayLookUp === true && currentRoute().screen.name !== 'display';
    },
    show,
    atArrow: (words) => (words.length > 0 ? show(words) : notify(t('Move the arrow onto a word first.'))),
  };
}
