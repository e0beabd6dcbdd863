import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Device } from './device.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ABOUT_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Fails the test, but lets it go on, if axe finds anything against WCAG 2.2 AA on the screen, dark or light. */
export async function expectAccessible({ page }: { page: Page }, screen: string): Promise<void> {
  // The two looks differ only in colour, so the other rules run once.
  const dark = await findings(page, 'dark', (axe) => axe.withRules(ABOUT_COLOUR));
  const light = await findings(page, 'light', (axe) => axe.withTags(WCAG_22_AA));
  expect.soft([...light, ...dark], `What axe finds on ${screen}`).toEqual([]);
}

async function findings(page: Page, look: 'light' | 'dark', choose: (axe: AxeBuilder) => AxeBuilder) {
  await page.emulateMedia({ colorScheme: look });
  await expect(page.locator('html')).toHaveAttribute('data-theme', look);
  await page.evaluate(settle);
  // axe gives no verdict on text over a picture, so the wood's grain is taken off, and its colour left.
  await page.evaluate(() => (document.body.style.backgroundImage = 'none'));

  // There are no frames, and the legacy mode saves opening a second page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await choose(axe).analyze();
  await page.evaluate(() => (document.body.style.backgroundImage = ''));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${look}, ${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

/** Text that is still fading in would be judged by the colour that it has half-way. */
function settle(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

const MOST_TABS = 40;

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
    const listener = new ScreenReaderUser(device);
    await device.page.exposeFunction('hear', (text: string) => listener.#heard.push(text));
    await device.page.addInitScript(() => {
      const { hear } = window as unknown as { hear(text: string | null): void };
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target instanceof Element && target.role === 'log') addedNodes.forEach((line) => hear(line.textContent));
      }).observe(document, { childList: true, subtree: true });
    });
    return listener;
  }

  async tabTo(target: Locator): Promise<void> {
    await target.waitFor();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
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
