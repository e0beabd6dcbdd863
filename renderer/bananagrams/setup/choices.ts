import { BUNCH_SIZES } from '../../../shared/bananagrams/constants.ts';
import { t } from '../../locale/messages.ts';
import { countTiles } from '../common/wording.ts';

export const BUNCHES = BUNCH_SIZES.map((size) => [size, countTiles(size)] as const);

export const ROTTEN = [
  ['out', t('Is out')],
  ['fix', t('Fixes it and carries on')],
] as const;

export const STALEMATE = [
  ['longest-word', t('Longest word wins')],
  ['fewest-unplaced', t('Fewest tiles unplaced wins')],
] as const;

export const PEELING = [
  [false, t('Press Peel')],
  [true, t('Peel for me')],
] as const;
