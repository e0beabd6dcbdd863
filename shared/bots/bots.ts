import type { Kind } from '../games.ts';
import { bananagramsBot } from './bananagrams/bot.ts';
import type { Bot } from './bot.ts';
import { scrabbleBot } from './scrabble-bot.ts';

export const BOTS: Readonly<Record<Kind, Bot>> = { scrabble: scrabbleBot, bananagrams: bananagramsBot };
