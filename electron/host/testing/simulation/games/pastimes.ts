import type { Kind } from '../../../../../shared/games.ts';
import { bananagrams } from './bananagrams.ts';
import { companion } from './companion.ts';
import type { Pastime } from './pastime.ts';
import { scorekeeper } from './scorekeeper.ts';
import { scrabble } from './scrabble.ts';

export const PASTIMES: Readonly<Record<Kind, Pastime>> = { scrabble, bananagrams, scorekeeper, companion };
