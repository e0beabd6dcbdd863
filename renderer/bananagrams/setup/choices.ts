import { BUNCH_SIZES } from '../../../shared/bananagrams/constants.ts';
import { counted } from '../../ui/format.ts';

export const BUNCHES = BUNCH_SIZES.map((size) => [size, counted(size, 'tile')] as const);

export const ROTTEN = [
  ['out', 'Is out'],
  ['fix', 'Fixes it and carries on'],
] as const;

export const STALEMATE = [
  ['longest-word', 'Longest word wins'],
  ['fewest-unplaced', 'Fewest tiles unplaced wins'],
] as const;

export const PEELING = [
  [false, 'Press Peel'],
  [true, 'Peel for me'],
] as const;
