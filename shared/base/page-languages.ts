/** The languages that the interface speaks, each by its own name. A table's word list is another matter. */
export const PAGE_LANGUAGES = { en: 'English', fr: 'Français', es: 'Español' } as const;

export type PageLanguage = keyof typeof PAGE_LANGUAGES;

/** Holds a device's choice, where the host can read it before any script has run. */
export const LANGUAGE_COOKIE = 'tilehouse-language';

function isPageLanguage(code: string): code is PageLanguage {
  return Object.keys(PAGE_LANGUAGES).includes(code);
}

/** The first that we speak of a browser's or a system's languages, such as `fr-CA`. */
export function firstSpoken(tags: readonly string[]): PageLanguage {
  return tags.map((tag) => /^[a-z]+/.exec(tag.trim().toLowerCase())?.[0] ?? '').find(isPageLanguage) ?? 'en';
}

/** Browsers keep a cookie for 400 days at most. */
export function languageCookie(language: string): string {
  return `${LANGUAGE_COOKIE}=${language}; Path=/; Max-Age=${400 * 24 * 3600}; SameSite=Lax`;
}
