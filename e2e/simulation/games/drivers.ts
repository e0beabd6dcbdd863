import type { Kind } from '../../../shared/games.ts';
import { bananagrams } from './bananagrams.ts';
import { companion } from './companion.ts';
import type { GameDriver } from './driver.ts';
import { scorekeeper, scrabble } from './scrabble.ts';

export const DRIVERS: Readonly<Record<Kind, GameDriver>> = { scrabble, bananagrams, scorekeeper, companion };
