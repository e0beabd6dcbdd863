import { expect, type Locator, type Page } from '@playwright/test';
import type { Device } from './device.ts';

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
