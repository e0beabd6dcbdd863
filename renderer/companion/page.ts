import Banana from '@lucide/svelte/icons/banana';
import User from '@lucide/svelte/icons/user';
import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import { isRace } from '../../shared/bananagrams/setup.ts';
import { bananagramsPage } from '../bananagrams/page.ts';
import { t } from '../locale/messages.ts';
import type { GamePage } from '../table/game-page.ts';
import { companionOnDisplay } from './on-display.ts';
import Options from './Options.svelte';
import { whyNotPlay } from './setup.ts';

export const companionPage: GamePage<Companion> = {
  ...companionOnDisplay,
  icon: Banana,
  cloth: bananagramsPage.cloth,
  solo: {
    title: t('Solitaire'),
    icon: User,
    options: { way: 'solitaire' },
    // Solitaire can be played in turn, by any number.
    withCompany: {},
    isChosen: ({ way }) => way === 'solitaire',
    needsRival: ({ way }) => isRace(way),
  },
  computers: null,
  showsTurnInTab: false,
  refusals: { ...bananagramsPage.refusals, 'not-in-the-running': t('That player is out of this round.') },
  Options,
  loadSeatOptions: () => import('./SeatOptions.svelte'),
  loadScreen: () => import('./Screen.svelte'),
  loadHistory: () => import('./history.ts'),
  loadGuide: () => import('./guide.ts'),
  whyNotStart: ({ options, seats }) => whyNotPlay(options, seats),
};
