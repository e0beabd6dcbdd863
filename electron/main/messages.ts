// The shell shares its process with the host, which stays in English, so it looks its text up as it runs.
import { app, session } from 'electron';
import { fill, type Names, type ValuesFor } from '../../shared/base/messages.ts';
import { firstSpoken, LANGUAGE_COOKIE } from '../../shared/base/page-languages.ts';

/** From the build: each form of each translation, by language and English text. */
declare const TRANSLATIONS: Partial<Record<string, Partial<Record<string, string[]>>>>;

let language = 'en';

/** The owner's language is that of the window: its choice, or else the system's. To be called once the app is ready. */
export async function readLanguage(): Promise<void> {
  const chosen = await session.defaultSession.cookies.get({ name: LANGUAGE_COOKIE });
  language = firstSpoken([...chosen.map(({ value }) => value), app.getLocale(), ...app.getPreferredSystemLanguages()]);
}

export function onLanguageChange(listener: () => void): void {
  session.defaultSession.cookies.on('changed', (...[, { name, value }, , isRemoved]) => {
    // The host renews the cookie with every page.
    if (name !== LANGUAGE_COOKIE || isRemoved || firstSpoken([value]) === language) return;
    language = firstSpoken([value]);
    listener();
  });
}

export function t<Text extends string>(text: Text, ...[values]: ValuesFor<Names<Text>>): string {
  return fill(TRANSLATIONS[language]?.[text]?.[0] ?? text, values);
}

export function plural(count: number, one: string, other: string): string {
  const [singular = one, several = other] = TRANSLATIONS[language]?.[one] ?? [];
  return fill(new Intl.PluralRules(language).select(count) === 'one' ? singular : several, { count });
}
