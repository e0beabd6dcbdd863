import type { Scrabble } from '../../shared/scrabble/game.ts';
import { LEVELS, type LevelId } from '../../shared/scrabble/levels.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import type { GamePage } from '../table/game-page.ts';
import { counted } from '../ui/format.ts';
import { describeMissingWords, type RefusalWording } from '../ui/refusals.ts';
import { describeHandicap } from './common/handicap.ts';
import { scrabbleOnDisplay } from './on-display.ts';
import Screen from './Screen.svelte';
import Options from './setup/Options.svelte';

const REFUSALS: RefusalWording<Scrabble['refusal']> = {
  'no-tiles': 'Put some tiles on the board first.',
  'off-the-board': 'That runs off the board.',
  'not-in-line': 'Your tiles must lie in one row or one column.',
  'gap-in-word': 'Your word has a gap in it.',
  'misses-the-star': 'The first word must cover the star.',
  'one-letter': 'A word needs at least two letters.',
  'not-words': ({ words }) => describeMissingWords(words),
  'not-a-letter': 'Choose a letter for the blank.',
  'bag-too-small': ({ needed, left }) =>
    `That exchange needs ${counted(needed, 'tile')} in the bag, and it holds ${left}.`,
  'you-resigned': 'You have resigned from this game.',
  'last-play-waits': 'The last play has to be accepted or challenged first.',
  'nothing-to-challenge': 'There is no play to challenge.',
  'nothing-to-accept': 'There is no play to accept.',
};

const THUMBNAIL_PREMIUMS: Partial<Record<number, string>> = { 0: 'triple-word', 3: 'triple-letter', 10: 'double-word' };

export const scrabblePage: GamePage<Scrabble> = {
  ...scrabbleOnDisplay,
  thumbnail: { tiles: '.J..WORD.Y..', squareColour: (index) => `var(--${THUMBNAIL_PREMIUMS[index] ?? 'square'})` },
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
