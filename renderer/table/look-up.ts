import { showMeaning } from '../dictionary/meaning.svelte.ts';
import { useLink } from '../link/link.svelte.ts';
import { currentRoute } from '../link/route.svelte.ts';

export interface LookUp {
  /** Not on a TV, nor for a player whose rules forbid the dictionary. Words are offered for tapping only while it holds. */
  readonly isOpen: boolean;
  /** In the list of the table on screen. */
  readonly show: (words: readonly string[]) => void;
}

export function useLookUp(): LookUp {
  const link = useLink();
  return {
    get isOpen() {
      return link.view?.house.mayLookUp === true && currentRoute().screen.name !== 'display';
    },
    show: (words) => showMeaning(words, link.view?.table?.id),
  };
}
