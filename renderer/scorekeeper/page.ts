import { FEWEST_SEATS } from '../../shared/scrabble/scorekeeper/constants.ts';
import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import type { GamePage } from '../table/game-page.ts';
import { describeRefusal } from '../ui/refusals.ts';
import Display from './Display.svelte';
import FetchedScreen from './FetchedScreen.svelte';
import Options from './Options.svelte';
import SeatOptions from './SeatOptions.svelte';

export const scorekeeperPage: GamePage<Scorekeeper> = {
  Options,
  SeatOptions,
  Screen: FetchedScreen,
  Display,
  whyNotStart: ({ seats }) =>
    seats.length < FEWEST_SEATS ? describeRefusal({ code: 'too-few-players', limit: FEWEST_SEATS }) : undefined,
  describeProposal: () => 'change the sheet',
};
