import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { t } from '../locale/messages.ts';
import type { GameOnDisplay } from '../table/game-page.ts';

export const scorekeeperOnDisplay = {
  kind: 'scorekeeper',
  title: t('Scrabble scorekeeper'),
  isTableside: true,
  loadDisplay: () => import('./Display.svelte'),
  loadGlance: () => import('../scrabble/display/Glance.svelte'),
  describeProposal: (_command, _client, asker) => t('{asker} asks to change the sheet.', { asker }),
} as const satisfies GameOnDisplay<Scorekeeper>;
