import { t as inEnglish, type Translate } from '../base/messages.ts';
import type { Language } from './alphabet.ts';

export function languageName(language: Language, t: Translate = inEnglish): string {
  return { english: t('English'), french: t('French'), spanish: t('Spanish'), german: t('German') }[language];
}
