import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import type { GameOnDisplay } from '../table/game-page.ts';

export const scorekeeperOnDisplay = {
  kind: 'scorekeeper',
  title: 'Scrabble scorekeeper',
  isTableside: true,
  loadDisplay: () => import('./Display.svelte'),
  loadGlance: () => import('../scrabble/display/Glance.svelte'),
  describeProposal: (_command, _client, asker) => `${asker} asks to change the sheet.`,
} as const satisfies GameOnDisplay<Scorekeeper>;
