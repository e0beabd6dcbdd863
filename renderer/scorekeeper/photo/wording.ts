import { MAX_PHOTO_BYTES, type PhotoRefusal } from '../../../shared/protocol/photos.ts';
import type { Letter } from '../../../shared/scrabble/scorekeeper/photo/comparison.ts';
import type { ProposedPlay } from '../../../shared/scrabble/scorekeeper/photo/proposal.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { plural, t } from '../../locale/messages.ts';
import type { NameOf } from '../../table/seats.ts';
import type { PhotoProblem } from './upload.ts';

interface Explanation {
  readonly why: string;
  readonly advice: string;
  /** The same photo may do, if it is sent again. */
  readonly mayRetry?: boolean;
}

const CHOOSE_ANOTHER = t('Take a new photo, or choose a JPEG or a PNG.');
const BUSY = { why: t('The reader is busy'), advice: t('Send the photo again in a moment.'), mayRetry: true };
const FAILED = { why: t('That photo could not be read'), advice: t('Send it again, or take another.'), mayRetry: true };

const EXPLANATIONS: Record<PhotoRefusal['code'], Explanation> = {
  'no-board': { why: t('No board in sight'), advice: t('Look down on the whole board, with no hands in the way.') },
  'board-cut-off': { why: t('Part of the board is cut off'), advice: t('Step back until all four corners show.') },
  'board-too-small': { why: t('The board is too far away'), advice: t('Come closer, until it fills the picture.') },
  'too-dark': { why: t('It is too dark'), advice: t('Turn on a light, and keep your shadow off the board.') },
  'too-blurred': { why: t('It is too blurred'), advice: t('Hold the camera still, and let it focus on the tiles.') },
  'empty-file': { why: t('That file is empty'), advice: CHOOSE_ANOTHER },
  'not-a-picture': { why: t('That file is not a picture'), advice: CHOOSE_ANOTHER },
  'damaged-picture': { why: t('That picture is damaged'), advice: CHOOSE_ANOTHER },
  'other-format': { why: t('That kind of picture cannot be read'), advice: CHOOSE_ANOTHER },
  'file-too-large': {
    why: t('That file is too large'),
    advice: t('The limit is {limit} MB.', { limit: MAX_PHOTO_BYTES / 2 ** 20 }),
  },
  'too-many-pixels': { why: t('That picture is too large'), advice: t('The limit is 50 megapixels.') },
  'too-many-photos': BUSY,
  'reader-busy': BUSY,
  'reader-failed': FAILED,
  'reader-timed-out': FAILED,
  'not-your-sheet': { why: t('This sheet takes no photos from here'), advice: t('Reload the page, and try again.') },
};

export function describePhotoProblem(problem: PhotoProblem): Explanation {
  if (problem.code && problem.code in EXPLANATIONS) return EXPLANATIONS[problem.code];
  return {
    why: t('The photo did not get through'),
    advice: 'message' in problem ? problem.message : '',
    mayRetry: true,
  };
}

export function describeLetter(letter: Letter | null): string {
  if (!letter) return t('No tile');
  if (!letter.blank) return letter.face;
  return letter.face === BLANK ? t('Blank') : t('Blank {letter}', { letter: letter.face });
}

/** For the button that accepts them. */
export function acceptLabel(plays: readonly ProposedPlay[], nameOf: NameOf): string {
  const added = plays.filter(({ change }) => change === 'new');
  const [only] = plays;
  if (plays.length === 1 && only?.change === 'new') {
    return t('Enter {points} for {name}', { points: only.play.score.total, name: nameOf(only.play.seat) });
  }
  if (added.length > 0) return plural(added.length, 'Enter {count} new turn', 'Enter {count} new turns');
  return plays.some(({ change }) => change === 'filled') ? t('Fill in the board') : t('Correct the sheet');
}

/** What there is to know about the plays as a whole. */
export function notesOn(plays: readonly ProposedPlay[]): string[] {
  const count = (change: ProposedPlay['change']): number => plays.filter((play) => play.change === change).length;
  return [
    count('moved') > 0 &&
      plural(
        count('moved'),
        'The sheet has a word in the wrong place. It moves to where it really is.',
        'The sheet has {count} words in the wrong place. They move to where they really are.',
      ),
    count('filled') > 0 && t('These words go with the scores that are written already.'),
  ].filter((note) => note !== false);
}
