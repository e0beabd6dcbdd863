import * as z from 'zod/mini';
import { listOf, text, type Infer } from '../base/schemas.ts';

const partOfSpeech = z.enum([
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
]);
export type PartOfSpeech = Infer<typeof partOfSpeech>;

/** How a word is inflected from its stem. `past` is both the past tense and the past participle, as WALKED is. */
const form = z.enum([
  'plural',
  'present',
  'past',
  'past-tense',
  'past-participle',
  'present-participle',
  'comparative',
  'superlative',
]);
export type Form = Infer<typeof form>;

const sense = z.object({ gloss: text, example: z.nullable(text) });
export type Sense = Infer<typeof sense>;

export const meaning = z.object({
  part: partOfSpeech,
  /** Set where the senses are those of a stem, as they are MOUSE's for MICE. */
  from: z.nullable(z.object({ stem: text, form })),
  /** The everyday sense first. */
  senses: listOf(sense, 20),
});
/** What a word means as one part of speech. */
export type Meaning = Infer<typeof meaning>;
