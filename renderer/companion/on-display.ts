import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import type { GameOnDisplay } from '../table/game-page.ts';

export const companionOnDisplay = {
  kind: 'companion',
  title: 'Bananagrams companion',
  isTableside: true,
  loadDisplay: () => import('./Display.svelte'),
  describeProposal: ({ type }, _client, asker) =>
    type === 'finish' ? `${asker} asks to finish the evening.` : `${asker} asks to go on.`,
} as const satisfies GameOnDisplay<Companion>;
