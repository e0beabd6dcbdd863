import type { Card, CardGrade, Drill, DrillSummary } from '../../../shared/protocol/practice.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { counted } from '../../ui/format.ts';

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
    title: 'Two-letter words',
    emblem: 'OX',
    line: 'The little words that fit anywhere.',
    whenListHasNone: 'This word list has no two-letter words.',
  },
  'q-without-u': {
    title: 'Q without U',
    emblem: 'Q',
    line: 'Never be stuck with the Q again.',
    whenListHasNone: 'This word list has no word of up to seven tiles with a Q and no U.',
  },
  hooks: {
    title: 'Hooks',
    emblem: '?AT',
    line: 'One more letter makes a new word.',
    whenListHasNone: 'This word list has no short word with a few hooks to learn.',
  },
  bingos: {
    title: 'Likely bingos',
    emblem: 'RETAINS',
    line: 'The racks that you will draw most.',
    whenListHasNone: 'This word list has no seven-tile word that can be drawn.',
  },
  'missed-plays': {
    title: 'Your missed plays',
    emblem: 'AHA',
    line: 'Your own turns, for another go.',
    whenListHasNone: '',
  },
};

export const DRILL_IDS = Object.keys(DRILL_WORDING) as Drill[];

export const GRADE_WORDING: Readonly<Record<CardGrade, string>> = {
  right: 'Right!',
  nearly: 'Nearly.',
  wrong: 'One to learn.',
};

export function whyEmpty({ drill, emptyBecause }: DrillSummary): string | undefined {
  if (emptyBecause === 'no-games') return 'Finish a game of Scrabble, and the plays that you missed come back here.';
  if (emptyBecause === 'no-word-list') return 'These tiles have no word list. The owner can import one.';
  return emptyBecause === null ? undefined : DRILL_WORDING[drill].whenListHasNone;
}

export function describeDue({ due, next }: DrillSummary): string | undefined {
  if (due > 0) return `${counted(due, 'card')} due today`;
  if (!next) return undefined;
  const cards = counted(next.cards, 'card');
  return next.inDays === 1 ? `${cards} due tomorrow` : `${cards} due in ${next.inDays} days`;
}

export function describeTask({ kind, tiles, answers }: WordCard): string {
  if (kind === 'anagram') return 'Make a word with all these tiles.';
  const word = tiles.filter((tile) => tile !== BLANK).join('');
  if (tiles[0] === BLANK) {
    return answers === 1 ? `Which letter goes before ${word}?` : `Which ${answers} letters go before ${word}?`;
  }
  return answers === 1 ? `Which letter goes after ${word}?` : `Which ${answers} letters go after ${word}?`;
}
