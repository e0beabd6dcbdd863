import type { Handicap } from '../../../shared/scrabble/model.ts';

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
    headStart > 0 && `${name} has a head start of ${headStart}.`,
    multiplier === 1.5 && `${name}’s plays count one and a half times, rounded up.`,
    multiplier === 2 && `${name}’s plays count double.`,
  ].filter((sentence) => sentence !== false);
}
