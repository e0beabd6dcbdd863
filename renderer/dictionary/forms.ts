import type { Form } from '../../shared/dictionary/meaning.ts';

/** Each goes before the stem: "plural of MOUSE". */
export const FORM_NAMES: Readonly<Record<Form, string>> = {
  plural: 'plural of',
  present: 'present tense of',
  past: 'past tense and past participle of',
  'past-tense': 'past tense of',
  'past-participle': 'past participle of',
  'present-participle': 'present participle of',
  comparative: 'comparative of',
  superlative: 'superlative of',
};
