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
  describeProposal: (command, { game, nameOf }, asker) => {
    if (!('seat' in command)) return `${asker} asks to end the game here. ${describeStop(game)}.`;
    const name = nameOf(command.seat);
    return command.type === 'remove'
      ? `${asker} asks to play on without ${name}.`
      : `${asker} asks to accept ${name}’s words.`;
  },
} as const satisfies GameOnDisplay<Bananagrams>;
