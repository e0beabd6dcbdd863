import type { Companion } from '../../../shared/bananagrams/companion/types.ts';
import type { GamePage } from '../../table/game-page.ts';
import Display from './Display.svelte';
import Options from './Options.svelte';
import Screen from './Screen.svelte';
import SeatOptions from './SeatOptions.svelte';
import { whyNotPlay } from './why-not.ts';

export const companionPage: GamePage<Companion> = {
  Options,
  SeatOptions,
  Screen,
  Display,
  whyNotStart: ({ options, seats }) => whyNotPlay(options, seats),
  wordProposal: ({ type }) => (type === 'finish' ? 'finish the evening' : 'go on'),
};
