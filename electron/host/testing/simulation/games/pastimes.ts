import type { Kind } from '../../../../../shared/games.ts';
import { bananagrams } from './bananagrams.ts';
import { companion } from './companion.ts';
import type { GameDriver } from './pastime.ts';
import { scorekeeper } from './scorekeeper.ts';
import { scrabble } from './scrabble.ts';

export const DRIVERS: Readonly<Record<Kind, GameDriver>> = { scrabble, bananagrams, scorekeeper, companion };
