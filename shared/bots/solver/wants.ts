import { range, sum } from '../../base/lists.ts';
import { VOWELS, type Language } from '../../words/alphabet.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import type { ScratchGrid } from './worktop.ts';

export interface LetterTrait {
  /** How hard the letter is to use, going by its Scrabble value. */
  readonly hardness: number;
  readonly isVowel: boolean;
}

export interface LetterPriorities {
  /** How good it is to be rid of one tile of each letter. */
  readonly weights: readonly number[];
  /** Masks of the letters in hand, in the order to try them. */
  readonly tiers: readonly number[];
}

const BEST_VOWEL_SHARE = 0.43;
const BALANCE_WEIGHT = 8;

export function letterTraits(language: Language): LetterTrait[] {
  return TILE_SETS[language].letters.map(({ face, value }) => ({
    hardness: 2 * Math.sqrt(value) - 1,
    isVowel: VOWELS.has(face),
  }));
}

/** Hard letters go first, as do the urgent ones, and whichever of vowels and consonants the hand has too many of. */
export function prioritiesOf(
  worktop: ScratchGrid,
  traits: readonly LetterTrait[],
  urgency: readonly number[],
): LetterPriorities {
  const held = range(traits.length).filter((letter) => worktop.counts[letter] !== 0);
  const vowels = sum(held.map((letter) => (traits[letter]?.isVowel ? (worktop.counts[letter] ?? 0) : 0)));
  const vowelSurplus = (vowels / worktop.handSize - BEST_VOWEL_SHARE) * BALANCE_WEIGHT;
  const weights = traits.map(
    ({ hardness, isVowel }, letter) => hardness + (urgency[letter] ?? 0) + (isVowel ? vowelSurplus : -vowelSurplus),
  );
  const ranked = held.sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
  return { weights, tiers: [ranked.slice(0, 1), ranked.slice(1, 4), ranked.slice(4)].map(maskOf) };
}

function maskOf(letters: readonly number[]): number {
  return letters.reduce((mask, letter) => mask | (1 << letter), 0);
}
