import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';
import type { Choices } from './choices.ts';

export function languageName(language: Language): string {
  return language.charAt(0).toUpperCase() + language.slice(1);
}

export const LANGUAGE_CHOICES: Choices<Language> = LANGUAGES.map((language) => [language, languageName(language)]);
