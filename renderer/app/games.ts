import type { GameKinds, Kind } from '../../shared/games.ts';
import { bananagramsPage } from '../bananagrams/page.ts';
import { companionPage } from '../companion/page.ts';
import { scorekeeperPage } from '../scorekeeper/page.ts';
import { scrabblePage } from '../scrabble/page.ts';
import type { GamePage, Games } from '../table/game-page.ts';
import { registerRefusals } from '../ui/refusals.ts';

/** In the order in which they are offered. */
const PAGES: { readonly [K in Kind]: GamePage<GameKinds[K]> } = {
  scrabble: scrabblePage,
  bananagrams: bananagramsPage,
  scorekeeper: scorekeeperPage,
  companion: companionPage,
};

for (const { refusals } of Object.values(PAGES)) registerRefusals(refusals);

/** A table's options and view are always those of its own kind, so the other pages can treat every game alike. */
export const GAME_PAGES = PAGES as unknown as Games;
