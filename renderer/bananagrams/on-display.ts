import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import { t } from '../locale/messages.ts';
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
    if (!('seat' in command)) return `${t('{asker} asks to end the game here.', { asker })} ${describeStop(game)}`;
    const name = nameOf(command.seat);
    return command.type === 'remove'
      ? t('{asker} asks to play on without {name}.', { asker, name })
      : t('{asker} asks to accept {name}’s words.', { asker, name });
  },
} as const satisfies GameOnDisplay<Bananagrams>;
