import type { Scrabble } from '../../shared/scrabble/game.ts';
import type { LevelId } from '../../shared/scrabble/levels.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import { plural, t, tc } from '../locale/messages.ts';
import type { GamePage } from '../table/game-page.ts';
import { describeMissingWords, type RefusalWording } from '../ui/refusals.ts';
import { describeHandicap } from './common/handicap.ts';
import { scrabbleOnDisplay } from './on-display.ts';
import Screen from './Screen.svelte';
import Options from './setup/Options.svelte';

const REFUSALS: RefusalWording<Scrabble['refusal']> = {
  'no-tiles': t('Put some tiles on the board first.'),
  'off-the-board': t('That runs off the board.'),
  'not-in-line': t('Your tiles must lie in one row or one column.'),
  'gap-in-word': t('Your word has a gap in it.'),
  'misses-the-star': t('The first word must cover the star.'),
  'one-letter': t('A word needs at least two letters.'),
  'not-words': ({ words }) => describeMissingWords(words),
  'not-a-letter': t('Choose a letter for the blank.'),
  'bag-too-small': ({ needed, left }) =>
    plural(
      needed,
      'That exchange needs {count} tile in the bag, and it holds {left}.',
      'That exchange needs {count} tiles in the bag, and it holds {left}.',
      { left },
    ),
  'you-resigned': t('You have resigned from this game.'),
  'last-play-waits': t('The last play has to be accepted or challenged first.'),
  'nothing-to-challenge': t('There is no play to challenge.'),
  'nothing-to-accept': t('There is no play to accept.'),
};

const LEVELS: Record<LevelId, { title: string; description: string }> = {
  beginner: { title: t('Beginner'), description: t('Little words that a young child knows.') },
  easy: { title: t('Easy'), description: t('Short everyday words, with no eye for premiums.') },
  casual: { title: t('Casual'), description: t('Everyday words, like a relaxed family player.') },
  keen: { title: t('Keen'), description: t('A good vocabulary, and an eye for premiums.') },
  strong: { title: t('Strong'), description: t('A wide vocabulary, and misses little.') },
  greedy: { title: t('Greedy'), description: t('Knows every word, and always takes the top score.') },
  expert: { title: t('Expert'), description: t('Knows every word, and weighs the tiles it keeps.') },
  master: { title: t('Master'), description: t('Looks ahead, and works out the endgame.') },
};

const THUMBNAIL_PREMIUMS: Partial<Record<number, string>> = { 0: 'triple-word', 3: 'triple-letter', 10: 'double-word' };

export const scrabblePage: GamePage<Scrabble> = {
  ...scrabbleOnDisplay,
  thumbnail: {
    tiles: tc('crossword, in three rows of four', '.J..WORD.Y..'),
    squareColour: (index) => `var(--${THUMBNAIL_PREMIUMS[index] ?? 'square'})`,
  },
  computers: { levels: LEVELS, usualLevel: 'casual' satisfies LevelId },
  gentleOptions: PRESETS.family,
  showsTurnInTab: true,
  refusals: REFUSALS,
  Options,
  loadMoreOptions: () => import('./setup/MoreOptions.svelte'),
  loadSeatOptions: () => import('./setup/SeatOptions.svelte'),
  loadScreen: () => ({ default: Screen }),
  loadHistory: () => import('./history/history.ts'),
  loadGuide: () => import('./learn/guide.ts'),
  loadLesson: () => import('./learn/ScrabbleLesson.svelte'),
  describeHandicap,
  whyNotStart: () => undefined,
};
