import { expect, type Locator } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { readCatalogue } from '../../../scripts/messages/catalogues.ts';
import { MADE_UP, madeUp } from '../../../scripts/messages/made-up.ts';
import { LANGUAGE_COOKIE, PAGE_LANGUAGES } from '../../../shared/base/page-languages.ts';
import { ROBOTS } from '../../../shared/protocol/characters.ts';
import { WIFI_NAME } from '../host-process.ts';
import type { Device } from './device.ts';

export { MADE_UP };

const SAME_EVERYWHERE = [
  'Tilehouse',
  'Scrabble',
  'Bananagrams',
  'Ctrl',
  'Tab',
  'http',
  'tv',
  ...ROBOTS,
  ...Object.values(PAGE_LANGUAGES),
];

/** Somebody whose page is in another language. Controls are asked for by their English messages. */
export class Foreigner {
  readonly device: Device;
  readonly language: string;
  readonly #names: readonly string[];

  /** `names` are those of the people and the house, which stay as they are. */
  constructor(device: Device, language: string, names: readonly string[] = []) {
    this.device = device;
    this.language = language;
    this.#names = [...SAME_EVERYWHERE, ...names].flatMap((name) => name.split(' '));
  }

  /** Chooses the language on a device that has not yet opened a page. */
  static async at(device: Device, language: string, names: readonly string[] = []): Promise<Foreigner> {
    const cookies = ['127.0.0.1', WIFI_NAME].map((domain) => ({
      name: LANGUAGE_COOKIE,
      value: language,
      domain,
      path: '/',
    }));
    await device.page.context().addCookies(cookies);
    if (language === MADE_UP) await device.page.addInitScript(formatInGreek);
    return new Foreigner(device, language, names);
  }

  /** Matches the start of any translation of a message, whatever its values. */
  says(english: string): RegExp {
    const translations = this.language === MADE_UP ? [madeUp(english)] : translationsOf(english, this.language);
    const patterns = translations.map((text) =>
      text.replace(/\{\w+\}|\s|[.?*+()[\]]/g, (part) =>
        part.length > 1 ? '.+' : /\s/.test(part) ? '\\s' : `\\${part}`,
      ),
    );
    return new RegExp(`^(${patterns.join('|')})(?!\\p{L})`, 'u');
  }

  /** In the dialog that is on top, if there is one. */
  find(role: 'button' | 'link' | 'radio' | 'textbox' | 'heading', english: string): Locator {
    const { page } = this.device;
    const top = page.locator('body:not(:has(dialog:modal)), dialog:modal').last();
    return top.getByRole(role, { name: this.says(english) }).first();
  }

  async press(...buttons: string[]): Promise<void> {
    for (const english of buttons) await this.find('button', english).click();
  }

  async introduce(name: string): Promise<void> {
    await this.find('textbox', 'Your name').fill(name);
    await this.press('Let’s play');
    await this.find('heading', 'New game').waitFor();
  }

  /** Fails the test, but lets it go on, if any text is cut off or, in the made-up language, is still in English. */
  async expectTranslated(screen: string): Promise<void> {
    const { page } = this.device;
    await page.evaluate(settle);
    const texts = this.language === MADE_UP ? await page.evaluate(shownTexts) : [];
    const isEnglish = (word: string): boolean => /^[A-Z]?[a-z]{2,}$/.test(word) && !this.#names.includes(word);
    const english = texts.filter((text) => text.match(/[\p{L}]+/gu)?.some(isEnglish));
    expect.soft([...new Set(english)], `English on ${screen}`).toEqual([]);
    expect
      .soft(
        await page.evaluate(overflows, this.language === MADE_UP),
        `What overflows on ${screen}, in ${this.language}`,
      )
      .toEqual([]);
  }
}

function translationsOf(english: string, language: string): string[] {
  if (language === 'en') return [english];
  const entries = readdirSync(`locales/${language}`).flatMap((file) => [
    ...readCatalogue(language, file.replace('.po', '')).values(),
  ]);
  const translations = entries.flatMap(({ msgid, msgstr }) => (msgid === english ? msgstr : []));
  if (translations.length === 0) throw new Error(`There is no message “${english}”`);
  return translations;
}

// The rest runs in the page.

/** So that a date or a list in English can only be one that ignores the page's language. */
function formatInGreek(): void {
  document.addEventListener('readystatechange', () => (document.documentElement.lang = 'el'));
}

/** Until no script has been fetched and no text has changed for a moment, or for two seconds while a clock runs. */
async function settle(): Promise<void> {
  const state = (): string =>
    `${performance.getEntriesByType('resource').length} ${document.body.textContent.replace(/\d/g, '')}`;
  for (let tries = 0, before = ''; tries < 20 && before !== state(); tries++) {
    before = state();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** All that is seen or heard, but for what says that it is in English. */
function shownTexts(): string[] {
  const ATTRIBUTES = [
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
    'title',
    'placeholder',
    'alt',
  ];
  const elements = [...document.body.querySelectorAll(':not([lang=en], [lang=en] *)')];
  return elements
    .flatMap((element) => [
      ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['::before', '::after'].map((part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ''),
    ])
    .concat(document.title);
}

/** Words that run off the screen, out of their button or field, or under the edge of a box that cannot be scrolled, or that break. */
function overflows(mayBreakWords: boolean): string[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
  const top = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement!;
    const isSeen =
      parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !parent.closest('.sr-only');
    if (!isSeen || !/\p{Ll}{2}/u.test(text.textContent!)) continue;
    for (const { 0: word, index } of mayBreakWords ? [] : text.textContent!.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (parent.closest('button, label') && new Set([...range.getClientRects()].map(({ y }) => y)).size > 1)
        found.push(word);
    }
    range.selectNodeContents(text);
    const { left, right } = range.getBoundingClientRect();
    for (let box: HTMLElement | null = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      const isScrolled = style.overflowX === 'auto' && !box.closest('dialog') && box.scrollWidth > box.clientWidth;
      // A line of news may end in dots. The name of a button may not.
      const isShortened = style.textOverflow === 'ellipsis' && !box.matches('button > :only-of-type');
      if (isScrolled || isShortened || edges.width <= 1) break;
      const isBound = style.overflowX !== 'visible' || box.matches('button, label, html');
      if (!isBound || (left > edges.left - 1 && right < edges.right + 1)) continue;
      found.push(text.textContent!.trim());
      break;
    }
  }
  for (const input of mayBreakWords ? [] : top.querySelectorAll<HTMLInputElement>('input:placeholder-shown')) {
    const pen = document.createElement('canvas').getContext('2d')!;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(input, '::placeholder');
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { paddingLeft, paddingRight } = getComputedStyle(input);
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (input.checkVisibility() && pen.measureText(input.placeholder).width > room + 1) found.push(input.placeholder);
  }
  return found;
}
