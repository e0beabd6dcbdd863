export const PARTS_OF_SPEECH = [
  'noun',
  'verb',
  'auxiliary verb',
  'adjective',
  'adverb',
  'pronoun',
  'determiner',
  'preposition',
  'conjunction',
  'interjection',
] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** How a word is inflected from its stem. `past` is both the past tense and the past participle, as WALKED is. */
export const FORMS = [
  'plural',
  'present',
  'past',
  'past-tense',
  'past-participle',
  'present-participle',
  'comparative',
  'superlative',
] as const;
export type Form = (typeof FORMS)[number];

export interface Sense {
  readonly gloss: string;
  readonly example: string | null;
}

/** What a word means as one part of speech. */
export interface Meaning {
  readonly part: PartOfSpeech;
  /** Set where the senses are those of a stem, as they are MOUSE's for MICE. */
  readonly from: { readonly stem: string; readonly form: Form } | null;
  /** The everyday sense first. */
  readonly senses: readonly Sense[];
}
