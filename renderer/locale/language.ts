import { languageCookie, type PageLanguage } from '../../shared/base/page-languages.ts';

/** The host serves the page in one language, and its scripts hold no other. With no page, as in a unit test, English. */
export const language = typeof document === 'undefined' ? 'en' : document.documentElement.lang;

/** For `Intl`. The English is British: "14 March", and no comma before "and". */
export const locale = language === 'en' ? 'en-GB' : language;

export function switchLanguage(to: PageLanguage): void {
  document.cookie = languageCookie(to);
  location.reload();
}
