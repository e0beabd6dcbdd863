import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import type { GameOnDisplay } from '../table/game-page.ts';
import { describeStage, describeStop } from './common/wording.ts';

export const bananagramsOnDisplay = {
  kind: 'bananagrams',
  title: 'Bananagrams',
  isTableside: false,
  loadDisplay: () => import('./display/Display.svelte'),
  loadGlance: () => import('./display/Glance.svelte'),
  describeStage,
  describeProposal: (command, { game, nameOf }) => {
    if (command.type === 'accept-words') return `accept ${nameOf(command.seat)}’s words`;
    return command.type === 'remove'
      ? `play on without ${nameOf(command.seat)}`
      : `end the game here. ${describeStop(game)}`;
  },
} as const satisfies GameOnDisplay<Bananagrams>;
