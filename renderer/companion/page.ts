import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import type { GamePage } from '../table/game-page.ts';
import FetchedDisplay from './FetchedDisplay.svelte';
import FetchedScreen from './FetchedScreen.svelte';
import Options from './Options.svelte';
import SeatOptions from './SeatOptions.svelte';
import { whyNotPlay } from './setup.ts';

export const companionPage: GamePage<Companion> = {
  Options,
  SeatOptions,
  Screen: FetchedScreen,
  Display: FetchedDisplay,
  whyNotStart: ({ options, seats }) => whyNotPlay(options, seats),
  describeProposal: ({ type }) => (type === 'finish' ? 'finish the evening' : 'go on'),
};
