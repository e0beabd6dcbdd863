import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { GamePage } from '../table/game-page.ts';
import Display from './Display.svelte';
import Screen from './play/Screen.svelte';
import Options from './setup/Options.svelte';
import SeatOptions from './setup/SeatOptions.svelte';

export const scrabblePage: GamePage<Scrabble> = {
  Options,
  SeatOptions,
  Screen,
  Display,
  whyNotStart: () => undefined,
  describeProposal: ({ type }, { game, nameOf }) => {
    const move = game.turns[game.openMove ?? -1];
    return type === 'take-back' && move ? `take back ${nameOf(move.seat)}’s last move` : 'end the game here';
  },
};
