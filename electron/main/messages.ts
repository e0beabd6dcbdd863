import { app, session } from 'electron';
import { fill, type Translate } from '../../shared/base/messages.ts';
import { firstSpoken, LANGUAGE_COOKIE } from '../../shared/base/page-languages.ts';
import { formsOf, translatorTo } from '../host/system/translations.ts';

/** The system's, until the window's cookies can be read. */
let language = firstSpoken(app.getPreferredSystemLanguages());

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

export const t: Translate = (text, ...values) => translatorTo(language)(text, ...values);

export function plural(count: number, one: string, other: string): string {
  const [singular = one, several = other] = formsOf(one, language);
  return fill(new Intl.PluralRules(language).select(count) === 'one' ? singular : several, { count });
}
