import User from '@lucide/svelte/icons/user';
import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import type { PaceId } from '../../shared/bananagrams/paces.ts';
import { isRace, setupProblem } from '../../shared/bananagrams/setup.ts';
import { plural, t, tc } from '../locale/messages.ts';
import type { GamePage, Level } from '../table/game-page.ts';
import { describeMissingWords, describeRefusal, type RefusalWording } from '../ui/refusals.ts';
import { describeTooShort } from './common/wording.ts';
import { bananagramsOnDisplay } from './on-display.ts';
import Options from './setup/Options.svelte';

const REFUSALS: RefusalWording<Bananagrams['refusal']> = {
  'wrong-seat-count': ({ fewest, most }) =>
    most === 1
      ? t('Solitaire is for one player.')
      : t('This way needs {fewest} to {most} players. Add one, or choose Solitaire.', { fewest, most }),
  'deal-too-large': ({ wanted, most }) =>
    t('That would deal {wanted} tiles, and there are only {most}.', { wanted, most }),
  'deal-too-small': t('A player has too few tiles to make their shortest word.'),
  'not-a-deal-code': t('A deal code has six letters, like BCD-GHJ.'),
  'tile-named-twice': t('One tile cannot go to two places.'),
  'off-the-table': t('That is the very edge of the table.'),
  'tiles-in-hand': ({ count }) =>
    plural(count, 'You still have {count} tile in hand.', 'You still have {count} tiles in hand.'),
  'words-too-short': describeTooShort,
  'bad-words': ({ words }) => describeMissingWords(words.map(({ text }) => text)),
  'bunch-too-small': ({ needed, left }) =>
    t('A dump needs {needed} tiles in the bunch, and it holds {left}.', { needed, left }),
  'tile-held': t('Someone else has hold of that tile.'),
  'not-in-this-way': t('That is not part of this way of playing.'),
  'you-are-out': t('You are out of this game.'),
  frozen: t('Play has stopped for now.'),
  'late-peel': t('Someone beat you to it.'),
  'call-bananas': t('The bunch has run low. Call Bananas!'),
  'call-peel': t('There are tiles in the bunch again. Peel first.'),
  'no-words-in-doubt': t('No word is in doubt.'),
  'rivals-remain': t('Others are still playing.'),
  'cannot-remove': t('That player cannot be removed.'),
};

const PACES: Readonly<Record<PaceId, Level>> = {
  gentle: { title: t('Gentle'), description: t('Slow enough for a child to beat.') },
  steady: { title: t('Steady'), description: t('An unhurried family player.') },
  brisk: { title: t('Brisk'), description: t('Plays often, and seldom stops.') },
  quick: { title: t('Quick'), description: t('As fast as a very good player.') },
  lightning: { title: t('Lightning'), description: t('A tile a second.') },
};

export const bananagramsPage: GamePage<Bananagrams> = {
  ...bananagramsOnDisplay,
  thumbnail: { tiles: tc('a crossword of 4 by 3, row after row', '..F.PEEL..W.') },
  cloth: 'banana',
  solo: {
    title: t('Solitaire'),
    icon: User,
    options: { way: 'solitaire' },
    withCompany: { way: 'classic' },
    isChosen: ({ way }) => way === 'solitaire',
    needsRival: ({ way }) => isRace(way),
  },
  computers: { levels: PACES, usualLevel: 'steady' satisfies PaceId },
  showsTurnInTab: false,
  refusals: REFUSALS,
  Options,
  loadMoreOptions: () => import('./setup/MoreOptions.svelte'),
  loadSeatOptions: () => import('./setup/SeatOptions.svelte'),
  loadScreen: () => import('./play/Screen.svelte'),
  loadHistory: () => import('./history/history.ts'),
  loadGuide: () => import('./learn/guide.ts'),
  loadLesson: () => import('./learn/BananagramsLesson.svelte'),
  whyNotStart: ({ options, seats }) => {
    const seatOptions = seats.map((seat) => seat.options);
    const problem = setupProblem(options, seatOptions);
    return problem && describeRefusal(problem);
  },
};
