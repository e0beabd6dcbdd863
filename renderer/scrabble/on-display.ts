import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { GameOnDisplay } from '../table/game-page.ts';
import { describeStop, movesToTakeBack } from './play/consequences.ts';

export const scrabbleOnDisplay = {
  kind: 'scrabble',
  title: 'Scrabble',
  isTableside: false,
  loadDisplay: () => import('./display/Display.svelte'),
  loadGlance: () => import('./display/Glance.svelte'),
  describeProposal: ({ type }, client, asker) =>
    type === 'take-back'
      ? `${asker} asks to take back ${movesToTakeBack(client) ?? 'the last move'}.`
      : `${asker} asks to end the game here. ${describeStop(client.game)}.`,
} as const satisfies GameOnDisplay<Scrabble>;
