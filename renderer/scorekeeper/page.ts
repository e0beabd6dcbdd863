import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import { MIN_SCOREKEEPER_SEATS } from '../../shared/scrabble/constants.ts';
import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { t } from '../locale/messages.ts';
import { scrabblePage } from '../scrabble/page.ts';
import type { GamePage } from '../table/game-page.ts';
import { describeRefusal, type RefusalWording } from '../ui/refusals.ts';
import { scorekeeperOnDisplay } from './on-display.ts';
import Options from './setup/Options.svelte';

const REFUSALS: RefusalWording<Scorekeeper['refusal']> = {
  ...scrabblePage.refusals,
  warnings: t('That is odd. Enter it again if it is what is on the table.'),
  'too-few-players': ({ limit }) => t('Add the other players: this takes at least {limit}.', { limit }),
  'sheet-full': ({ limit }) => t('The sheet holds {limit} turns, and is full.', { limit }),
  'already-entered': t('That turn has just been entered on another device.'),
  'sheet-changed': t('The sheet has just been changed on another device. Have another look.'),
  'no-such-line': t('That turn is no longer on the sheet.'),
  'follows-from-verdict': t('That turn was lost to a challenge. Change the verdict instead.'),
  'words-needed': t('Type the words of that play first.'),
  'own-play': t('A player cannot challenge their own play.'),
  'finisher-has-tiles': t('Whoever went out has no tiles left.'),
  'nothing-to-undo': t('There is nothing to undo.'),
  'nothing-to-redo': t('There is nothing to redo.'),
  'no-clock': t('That player has no clock.'),
};

export const scorekeeperPage: GamePage<Scorekeeper> = {
  ...scorekeeperOnDisplay,
  icon: NotebookPen,
  computers: null,
  showsTurnInTab: false,
  refusals: REFUSALS,
  Options,
  loadMoreOptions: () => import('./setup/MoreOptions.svelte'),
  loadSeatOptions: () => import('./setup/SeatOptions.svelte'),
  loadScreen: () => import('./Screen.svelte'),
  loadHistory: () => import('./history.ts'),
  loadGuide: () => import('./guide.ts'),
  whyNotStart: ({ seats }) =>
    seats.length < MIN_SCOREKEEPER_SEATS
      ? describeRefusal({ code: 'too-few-players', limit: MIN_SCOREKEEPER_SEATS })
      : undefined,
};
