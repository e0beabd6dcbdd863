import { expect, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Device } from './device.ts';
import { SOAK_SEED } from './launch.ts';

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** In the page, once the source has been run there. */
declare const axe: typeof Axe;

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ABOUT_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Fails the test, but lets it go on, if axe finds anything against WCAG 2.2 AA on the screen. */
export async function expectAccessible({ page }: { page: Page }, screen: string): Promise<void> {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${AXE_SOURCE}\n;undefined`);
  // The dark theme differs only in colour, and those rules are the slow ones, so it waits for the soak.
  const dark = SOAK_SEED ? await findings(page, 'dark', { type: 'rule', values: ABOUT_COLOUR }) : [];
  const light = await findings(page, 'light', { type: 'tag', values: WCAG_22_AA });
  expect.soft([...light, ...dark], `What axe finds on ${screen}`).toEqual([]);
}

async function findings(page: Page, theme: 'light' | 'dark', runOnly: Axe.RunOnly) {
  await page.emulateMedia({ colorScheme: theme });
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  await page.evaluate(finishAnimations);
  const violations = await page.evaluate(
    async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    runOnly,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

/** Text that is still fading in would be judged by the colour that it has half-way. */
function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

const MAX_TABS = 40;

/** Somebody who has no mouse and cannot see: they Tab to things, and hear what the page announces. */
export class ScreenReaderUser {
  readonly device: Device;
  readonly #page: Page;
  #heard: string[] = [];

  private constructor(device: Device) {
    this.device = device;
    this.#page = device.page;
  }

  /** To be called before the device opens a page. */
  static async at(device: Device): Promise<ScreenReaderUser> {
    const user = new ScreenReaderUser(device);
    await device.page.exposeFunction('hear', (text: string) => user.#heard.push(text));
    await device.page.addInitScript(() => {
      const { hear } = window as unknown as { hear(text: string | null): void };
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target instanceof Element && target.role === 'log') addedNodes.forEach((line) => hear(line.textContent));
      }).observe(document, { childList: true, subtree: true });
    });
    return user;
  }

  async tabTo(target: Locator): Promise<void> {
    await target.waitFor();
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.#page.keyboard.press('Tab');
    }
    throw new Error(`Tab does not reach ${String(target)}`);
  }

  async press(name: string | RegExp, within?: Locator): Promise<void> {
    await this.tabTo(this.device.button(name, within));
    await this.#page.keyboard.press('Enter');
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.#page.keyboard.press(key);
  }

  /** Waits for an announcement, and forgets it and all before it. */
  async hears(wanted: string | RegExp): Promise<string> {
    const matches = (text: string) => (typeof wanted === 'string' ? text === wanted : wanted.test(text));
    await expect.poll(() => (this.#heard.some(matches) ? wanted : this.#heard)).toBe(wanted);
    return this.#heard.splice(0, this.#heard.findIndex(matches) + 1).at(-1)!;
  }
}
