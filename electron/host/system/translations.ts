// The host serves readers of every language at once, so unlike a page it looks its text up as it runs.
import type { IncomingMessage } from 'node:http';
import { fill, type Translate } from '../../../shared/base/messages.ts';
import { firstSpoken, LANGUAGE_COOKIE } from '../../../shared/base/page-languages.ts';

/** Each form of each translation, by language and English text. */
type Translations = Partial<Record<string, Partial<Record<string, string[]>>>>;

/** The build defines it. Run from source, the host has only English. */
declare const BUILT_TRANSLATIONS: string | undefined;

let translations: Translations | undefined;

export function formsOf(text: string, language: string): readonly string[] {
  translations ??= typeof BUILT_TRANSLATIONS === 'string' ? (JSON.parse(BUILT_TRANSLATIONS) as Translations) : {};
  return translations[language]?.[text] ?? [];
}

export function translatorTo(language: string): Translate {
  return (text, ...[values]) => fill(formsOf(text, language)[0] ?? text, values);
}

const CHOSEN_LANGUAGE = new RegExp(`(?:^|; )${LANGUAGE_COOKIE}=([a-zA-Z-]{2,8})(?:;|$)`);

/** The language that a device has chosen, if it has. */
export function chosenLanguageOf({ headers }: IncomingMessage): string | undefined {
  return CHOSEN_LANGUAGE.exec(headers.cookie ?? '')?.[1];
}

/** The device's choice, or else its browser's. Browsers list theirs with the best first. */
export function languageOf(request: IncomingMessage): string {
  return firstSpoken([chosenLanguageOf(request) ?? '', ...(request.headers['accept-language']?.split(',') ?? [])]);
}
