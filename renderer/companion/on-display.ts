import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import { t } from '../locale/messages.ts';
import type { GameOnDisplay } from '../table/game-page.ts';

export const companionOnDisplay = {
  kind: 'companion',
  title: t('Bananagrams companion'),
  isTableside: true,
  loadDisplay: () => import('./Display.svelte'),
  describeProposal: ({ type }, _client, asker) =>
    type === 'finish' ? t('{asker} asks to finish the evening.', { asker }) : t('{asker} asks to go on.', { asker }),
} as const satisfies GameOnDisplay<Companion>;
