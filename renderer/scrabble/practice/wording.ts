import type { Card, CardGrade, Drill, DrillSummary } from '../../../shared/protocol/practice.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { plural, t, tc } from '../../locale/messages.ts';

export type WordCard = Exclude<Card, { kind: 'play' }>;

interface DrillWording {
  readonly title: string;
  /** Shown as tiles. */
  readonly emblem: string;
  readonly line: string;
  readonly whenListHasNone: string;
}

export const DRILL_WORDING: Readonly<Record<Drill, DrillWording>> = {
  'two-letter-words': {
    title: t('Two-letter words'),
    emblem: tc('tiles', 'OX'),
    line: t('The little words that fit anywhere.'),
    whenListHasNone: t('This word list has no two-letter words.'),
  },
  'q-without-u': {
    title: t('Q without U'),
    emblem: 'Q',
    line: t('Never be stuck with the Q again.'),
    whenListHasNone: t('This word list has no word of up to seven tiles with a Q and no U.'),
  },
  hooks: {
    title: t('Hooks'),
    emblem: tc('tiles', '?AT'),
    line: t('One more letter makes a new word.'),
    whenListHasNone: t('This word list has no short word with a few hooks to learn.'),
  },
  bingos: {
    title: t('Likely bingos'),
    emblem: tc('tiles', 'RETAINS'),
    line: t('The racks that you will draw most.'),
    whenListHasNone: t('This word list has no seven-tile word that can be drawn.'),
  },
  'missed-plays': {
    title: t('Your missed plays'),
    emblem: tc('tiles', 'AHA'),
    line: t('Your own turns, for another go.'),
    whenListHasNone: '',
  },
};

export const DRILL_IDS = Object.keys(DRILL_WORDING) as Drill[];

export const GRADE_WORDING: Readonly<Record<CardGrade, string>> = {
  right: t('Right!'),
  nearly: t('Nearly.'),
  wrong: t('One to learn.'),
};

export function whyEmpty({ drill, emptyBecause }: DrillSummary): string | undefined {
  if (emptyBecause === 'no-games') return t('Finish a game of Scrabble, and the plays that you missed come back here.');
  if (emptyBecause === 'no-word-list') return t('These tiles have no word list. The owner can import one.');
  return emptyBecause === null ? undefined : DRILL_WORDING[drill].whenListHasNone;
}

export function describeDue({ due, next }: DrillSummary): string | undefined {
  if (due > 0) return plural(due, '{count} card due today', '{count} cards due today');
  if (!next) return undefined;
  const { cards, inDays: days } = next;
  return days === 1
    ? plural(cards, '{count} card due tomorrow', '{count} cards due tomorrow')
    : plural(cards, '{count} card due in {days} days', '{count} cards due in {days} days', { days });
}

export function describeTask({ kind, tiles, answers }: WordCard): string {
  if (kind === 'anagram') return t('Make a word with all these tiles.');
  const word = tiles.filter((tile) => tile !== BLANK).join('');
  return tiles[0] === BLANK
    ? plural(answers, 'Which letter goes before {word}?', 'Which {count} letters go before {word}?', { word })
    : plural(answers, 'Which letter goes after {word}?', 'Which {count} letters go after {word}?', { word });
}
