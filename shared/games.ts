import { companion, type Companion } from './bananagrams/companion/game.ts';
import type { View as Evening } from './bananagrams/companion/schemas.ts';
import { bananagrams, type Bananagrams } from './bananagrams/game.ts';
import type { DealReplay } from './bananagrams/schemas.ts';
import type { Game } from './core/game.ts';
import { scrabble, type Scrabble } from './scrabble/game.ts';
import type { View as Board } from './scrabble/schemas.ts';
import { scorekeeper, type Scorekeeper } from './scrabble/scorekeeper/game.ts';
import type { View as Sheet } from './scrabble/scorekeeper/schemas.ts';
import type { Face } from './words/alphabet.ts';

/** The only list of game kinds. The keys are saved with every table. */
export interface GameKinds {
  readonly scrabble: Scrabble;
  readonly bananagrams: Bananagrams;
  readonly scorekeeper: Scorekeeper;
  readonly companion: Companion;
}

export type Kind = keyof GameKinds;

export const GAMES: { readonly [K in Kind]: Game<GameKinds[K]> } = { scrabble, bananagrams, scorekeeper, companion };

export function isKind(name: unknown): name is Kind {
  return typeof name === 'string' && Object.hasOwn(GAMES, name);
}

/** All that is needed to step through a game. Until the game is over, it holds nothing that a watcher cannot see. */
export type Replay =
  /** `racks` has one item for each line of the score sheet, `null` where the rack is hidden or unknown. */
  | { readonly of: 'board'; readonly game: Board | Sheet; readonly racks: readonly (readonly Face[] | null)[] }
  /** `null` while the grids are secret. */
  | { readonly of: 'grids'; readonly reels: readonly DealReplay[] | null }
  | { readonly of: 'rounds'; readonly evening: Evening };
