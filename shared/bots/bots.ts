import type { Kind } from '../games.ts';
import { checkTried } from '../scrabble/tried-move.ts';
import { bananagramsBot } from './bananagrams/bot.ts';
import type { Bot } from './common/bot.ts';
import { scrabbleBot } from './scrabble/bot.ts';
import { refineTurn } from './scrabble/review.ts';
import { reviewScorekeeperGame } from './scrabble/scorekeeper-review.ts';

/** For a game with real tiles, which no computer can see or move. */
const NO_BOT: Bot = {
  nextTask: () => undefined,
  plan: () => [],
  fallback: () => [],
  findHint: () => undefined,
  showHint: () => undefined,
};

export const BOTS: Readonly<Record<Kind, Bot>> = {
  scrabble: scrabbleBot,
  bananagrams: bananagramsBot,
  scorekeeper: { ...NO_BOT, review: reviewScorekeeperGame, checkTried, refineTurn },
  companion: NO_BOT,
};
