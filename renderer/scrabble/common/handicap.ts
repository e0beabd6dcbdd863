import type { Handicap } from '../../../shared/scrabble/model.ts';
import { t } from '../../locale/messages.ts';

export function formatMultiplier(multiplier: number): string {
  return multiplier === 1.5 ? '×1½' : `×${multiplier}`;
}

/** A badge for a seat, such as "+50 ×2". Empty where it has no handicap. */
export function describeHandicap({ headStart = 0, multiplier = 1 }: Handicap): string {
  return [headStart > 0 && `+${headStart}`, multiplier > 1 && formatMultiplier(multiplier)].filter(Boolean).join(' ');
}

/** A sentence for each part of a seat's handicap. */
export function handicapSentences(name: string, { headStart = 0, multiplier = 1 }: Handicap): string[] {
  return [
    headStart > 0 && t('{name} has a head start of {points}.', { name, points: headStart }),
    multiplier === 1.5 && t('{name}’s plays count one and a half times, rounded up.', { name }),
    multiplier === 2 && t('{name}’s plays count double.', { name }),
  ].filter((sentence) => sentence !== false);
}
