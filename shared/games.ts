import { companion, type Companion } from './bananagrams/companion/game.ts';
import { bananagrams, type Bananagrams } from './bananagrams/game.ts';
import type { Game } from './core/game.ts';
import type { Review as ScrabbleReview } from './scrabble/advice.ts';
import { scrabble, type Scrabble } from './scrabble/game.ts';
import { scorekeeper, type Scorekeeper } from './scrabble/scorekeeper/game.ts';

/** Every kind of game. The compiler names each table that lacks one. The keys are saved with every table. */
export interface GameKinds {
  readonly scrabble: Scrabble;
  readonly bananagrams: Bananagrams;
  readonly scorekeeper: Scorekeeper;
  readonly companion: Companion;
}

export type Kind = keyof GameKinds;

export const GAMES: { readonly [K in Kind]: Game<GameKinds[K]> } = { scrabble, bananagrams, scorekeeper, companion };

export type Replay = GameKinds[Kind]['replay'];

/** The computer's opinion of each move of a finished game. Only Scrabble, on a screen or a real board, has one. */
export type Review = ScrabbleReview;
