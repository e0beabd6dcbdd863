import { existsSync, readFileSync } from 'node:fs';
import PO from 'pofile';
import { PAGE_LANGUAGES } from '../../shared/base/page-languages.ts';

export type Entry = PO['items'][number];

export const TRANSLATED = Object.keys(PAGE_LANGUAGES).filter((language) => language !== 'en');

/** Each folder of the page has a catalogue of its own, and so have `electron/` and `shared/`. */
export function areaOf(file: string): string | undefined {
  if (file.startsWith('electron/')) return 'desktop';
  if (file.startsWith('shared/')) return 'shared';
  return /^renderer\/\w+\.html$/.test(file) ? 'app' : /^renderer\/([^/]+)\//.exec(file)?.[1];
}

export function cataloguePath(language: string, area: string): string {
  return `locales/${language}/${area}.po`;
}

/** As gettext joins a context to its text. */
export function keyOf({ msgctxt, msgid }: Pick<Entry, 'msgctxt' | 'msgid'>): string {
  return msgctxt ? `${msgctxt}\u0004${msgid}` : msgid;
}

export function readCatalogue(language: string, area: string): Map<string, Entry> {
  const path = cataloguePath(language, area);
  const entries = existsSync(path) ? PO.parse(readFileSync(path, 'utf8')).items : [];
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

export function formatCatalogue(language: string, entries: Iterable<Entry>): string {
  const isZeroSingular = new Intl.PluralRules(language).select(0) === 'one';
  const catalogue = new PO();
  catalogue.headers = {
    Language: language,
    'Content-Type': 'text/plain; charset=UTF-8',
    'Plural-Forms': `nplurals=2; plural=(n ${isZeroSingular ? '>' : '!='} 1);`,
  };
  catalogue.items = [...entries].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return catalogue.toString();
}

/** Why an entry cannot be used, if it cannot. A singular may spell out its count, or use any value of the plural. */
export function faultOf({ msgid, msgid_plural, msgstr, flags }: Entry): string | undefined {
  const english = msgid_plural ? [msgid, msgid_plural] : [msgid];
  if (msgstr.every((form) => form === '')) return 'is not translated';
  if (flags.fuzzy) return 'is fuzzy';
  if (msgstr.length !== english.length || msgstr.includes('')) return 'has the wrong number of forms';
  const known = english.flatMap(placeholdersOf);
  const differs = english.some((text, form) => {
    const used = placeholdersOf(msgstr[form] ?? '');
    const needed = placeholdersOf(text).filter((name) => !(msgid_plural && form === 0 && name === '{count}'));
    const allowed = msgid_plural ? [...known, '{count}'] : known;
    return needed.some((name) => !used.includes(name)) || used.some((name) => !allowed.includes(name));
  });
  return differs ? 'has other placeholders than the English' : undefined;
}

function placeholdersOf(text: string): string[] {
  return text.match(/\{[^{}]*\}|[{}]/g) ?? [];
}
