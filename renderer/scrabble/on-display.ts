import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { GameOnDisplay } from '../table/game-page.ts';
import { describeProposal } from './play/consequences.ts';

export const scrabbleOnDisplay = {
  kind: 'scrabble',
  title: 'Scrabble',
  isTableside: false,
  loadDisplay: () => import('./display/Display.svelte'),
  loadGlance: () => import('./display/Glance.svelte'),
  describeProposal,
} as const satisfies GameOnDisplay<Scrabble>;
