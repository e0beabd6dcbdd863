import User from '@lucide/svelte/icons/user';
import type { Bananagrams } from '../../shared/bananagrams/game.ts';
import { PACES, type PaceId } from '../../shared/bananagrams/paces.ts';
import { isRace, setupProblem } from '../../shared/bananagrams/setup.ts';
import type { GamePage } from '../table/game-page.ts';
import { counted } from '../ui/format.ts';
import { describeMissingWords, describeRefusal, type RefusalWording } from '../ui/refusals.ts';
import { describeTooShort } from './common/wording.ts';
import { bananagramsOnDisplay } from './on-display.ts';
import Options from './setup/Options.svelte';

const REFUSALS: RefusalWording<Bananagrams['refusal']> = {
  'wrong-seat-count': ({ fewest, most }) =>
    most === 1
      ? 'Solitaire is for one player.'
      : `This way needs ${fewest} to ${most} players. Add one, or choose Solitaire.`,
  'deal-too-large': ({ wanted, most }) => `That would deal ${wanted} tiles, and there are only ${most}.`,
  'deal-too-small': 'A player has too few tiles to make their shortest word.',
  'not-a-deal-code': 'A deal code has six letters, like BCD-GHJ.',
  'tile-named-twice': 'One tile cannot go to two places.',
  'off-the-table': 'That is the very edge of the table.',
  'tiles-in-hand': ({ count }) => `You still have ${counted(count, 'tile')} in hand.`,
  'words-too-short': describeTooShort,
  'bad-words': ({ words }) => describeMissingWords(words.map(({ text }) => text)),
  'bunch-too-small': ({ needed, left }) => `A dump needs ${needed} tiles in the bunch, and it holds ${left}.`,
  'tile-held': 'Someone else has hold of that tile.',
  'not-in-this-way': 'That is not part of this way of playing.',
  'you-are-out': 'You are out of this game.',
  frozen: 'Play has stopped for now.',
  'late-peel': 'Someone beat you to it.',
  'call-bananas': 'The bunch has run low. Call Bananas!',
  'call-peel': 'There are tiles in the bunch again. Peel first.',
  'no-words-in-doubt': 'No word is in doubt.',
  'rivals-remain': 'Others are still playing.',
  'cannot-remove': 'That player cannot be removed.',
};

export const bananagramsPage: GamePage<Bananagrams> = {
  ...bananagramsOnDisplay,
  thumbnail: { tiles: '..F.PEEL..W.' },
  cloth: 'banana',
  solo: {
    title: 'Solitaire',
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
