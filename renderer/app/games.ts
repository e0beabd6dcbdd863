import type { GameKinds, Kind } from '../../shared/games.ts';
import { bananagramsPage } from '../bananagrams/page.ts';
import { companionPage } from '../companion/page.ts';
import { scorekeeperPage } from '../scorekeeper/page.ts';
import { scrabblePage } from '../scrabble/page.ts';
import type { GamePage } from '../table/game-page.ts';

const PAGES: { readonly [K in Kind]: GamePage<GameKinds[K]> } = {
  scrabble: scrabblePage,
  bananagrams: bananagramsPage,
  scorekeeper: scorekeeperPage,
  companion: companionPage,
};

/** A table's options and view are always those of its own kind, so the lobby can treat every game alike. */
export function pageOf(kind: Kind): GamePage {
  return PAGES[kind] as unknown as GamePage;
}
