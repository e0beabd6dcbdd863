import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import { setupProblem } from '../../shared/bananagrams/setup.ts';
import type { GamePage } from '../table/game-page.ts';
import { describeRefusal } from '../ui/refusals.ts';
import Display from './Display.svelte';
import Screen from './play/Screen.svelte';
import Options from './setup/Options.svelte';
import SeatOptions from './setup/SeatOptions.svelte';

export const bananagramsPage: GamePage<Bananagrams> = {
  Options,
  SeatOptions,
  Screen,
  Display,
  whyNotStart: ({ options, seats }) => {
    const problem = setupProblem(
      options,
      seats.map((seat) => seat.options),
    );
    return problem && describeRefusal(problem);
  },
  describeProposal: (command, { nameOf }) => {
    if (command.type === 'accept-words') return `accept ${nameOf(command.seat)}’s words`;
    return command.type === 'remove' ? `play on without ${nameOf(command.seat)}` : 'end the game here';
  },
};
