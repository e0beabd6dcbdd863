import { existsSync, readdirSync, readFileSync } from 'node:fs';
import PO from 'pofile';
import { parse } from 'svelte/compiler';
import { describe, expect, test } from 'vitest';
import { cataloguePath, faultOf, keyOf, readCatalogue, TRANSLATED } from './catalogues.ts';
import { areas, extract, sourceFiles, withTranslations } from './extract.ts';

test.each(areas())('every message of %s is translated, and none is stale (npm run messages)', (area) => {
  const messages = extract(area);
  const keys = new Set(messages.map(keyOf));
  const faults = TRANSLATED.flatMap((language) => {
    const say = (text: string, fault?: string) => (fault ? `${cataloguePath(language, area)}: “${text}” ${fault}` : []);
    return [
      ...withTranslations(messages, language, area).flatMap((entry) => say(entry.msgid, faultOf(entry))),
      ...[...readCatalogue(language, area).keys()].flatMap((key) => (keys.has(key) ? [] : say(key, 'is stale'))),
    ];
  });
  expect(faults).toEqual([]);
});

test.each(TRANSLATED)('%s has no catalogue for a folder that is gone', (language) => {
  const folder = `locales/${language}`;
  const found = existsSync(folder) ? readdirSync(folder).flatMap((file) => /^(.*)\.po$/.exec(file)?.[1] ?? []) : [];
  expect(areas()).toEqual(expect.arrayContaining(found));
});

test.each([
  { english: ['Go'], translation: ['Va'], fault: undefined },
  { english: ['Go'], translation: [''], fault: 'is not translated' },
  { english: ['Go'], translation: ['Va'], fuzzy: true, fault: 'is fuzzy' },
  { english: ['Go, {name}'], translation: ['Va'], fault: 'placeholders' },
  { english: ['Go, {name}'], translation: ['Va, {nom}'], fault: 'placeholders' },
  { english: ['Go'], translation: ['Va {'], fault: 'placeholders' },
  { english: ['{count} go', '{count} goes'], translation: ['Un tour', '{count} tours'], fault: undefined },
  { english: ['One go', '{count} goes'], translation: ['{count} tour', '{count} tours'], fault: undefined },
  { english: ['{count} go', '{count} goes'], translation: ['{count} tour', 'Des tours'], fault: 'placeholders' },
  { english: ['{count} go', '{count} goes'], translation: ['{count} tour'], fault: 'number of forms' },
  { english: ['{count} go', '{count} goes'], translation: ['{count} tour', ''], fault: 'number of forms' },
])(
  '$translation for $english has the fault $fault',
  ({ english: [msgid, msgid_plural], translation, fuzzy, fault }) => {
    const entry = Object.assign(new PO.Item(), { msgid, msgid_plural, msgstr: translation, flags: { fuzzy } });
    expect(faultOf(entry)).toEqual(fault && expect.stringContaining(fault));
  },
);

describe('text in markup', () => {
  const SAME_EVERYWHERE = /Tilehouse|Scrabble|Bananagrams|^\/?tv$/g;
  const SHOWN = /^(aria-(label|description|roledescription|valuetext)|alt|label|placeholder|title)$/;

  function unmarked(node: unknown): string[] {
    if (typeof node !== 'object' || node === null) return [];
    const { type, name = '', data = '' } = node as { type?: string; name?: string; data?: string };
    if (type === 'Text') return /[a-z]{2}/i.test(data.replace(SAME_EVERYWHERE, '')) ? [data.trim()] : [];
    const isCode = type === 'StyleDirective' || (type === 'Attribute' && !SHOWN.test(name));
    return isCode ? [] : Object.values(node).flatMap(unmarked);
  }
  const unmarkedIn = (component: string) => unmarked(parse(component, { modern: true }).fragment);

  test('is found if it is not marked', () => {
    expect(unmarkedIn(`<p class="soft" title="Hint">{t('Go')} {#if a}now{/if} Scrabble</p>`)).toEqual(['Hint', 'now']);
  });

  test('is all marked', () => {
    const components = sourceFiles().filter((file) => file.endsWith('.svelte'));
    const found = components.flatMap((file) =>
      unmarkedIn(readFileSync(file, 'utf8')).map((text) => `${file}: ${text}`),
    );
    expect(found).toEqual([]);
  });
});
