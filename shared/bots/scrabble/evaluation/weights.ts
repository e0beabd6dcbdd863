import { fold, type Alphabet, type Language } from '../../../words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../words/tile-sets.ts';
import { pairWeight, type LeaveTable } from './leaves.ts';
import english from './weights/english.json' with { type: 'json' };
import french from './weights/french.json' with { type: 'json' };
import spanish from './weights/spanish.json' with { type: 'json' };

/** All that `scripts/training/learn-weights.ts` learns about one language, in points. */
export interface Weights extends LeaveTable {
  /** Laid out as `openings.ts` says. */
  readonly openings: readonly number[];
}

/** A list that people bring is played by the weights of its language. */
export const WEIGHTS: Readonly<Record<Language, Weights>> = {
  english,
  french,
  spanish,
  german: englishWeightsFor(alphabetOf(TILE_SETS.german)),
};

/** With no built-in list to learn from, each tile takes the weights of the English tile that it folds to. */
function englishWeightsFor(alphabet: Alphabet): Weights {
  const englishAlphabet = alphabetOf(TILE_SETS.english);
  const kinds = [0, ...alphabet.map((face) => englishAlphabet.indexOf(fold(face, englishAlphabet)) + 1)];
  return {
    ...english,
    tiles: kinds.map((kind) => english.tiles[kind] ?? 0),
    pairs: kinds.map((kind, higher) => kinds.slice(0, higher + 1).map((other) => pairWeight(english, kind, other))),
  };
}
