import { launch } from 'puppeteer-core';
import { onPath } from '../../browser.js';
import type { Driver, WindowOptions } from './driver.ts';

export const FIREFOX_PROGRAMS = ['firefox-esr'];

export async function openFirefox({ width, height, isDark }: WindowOptions): Promise<Driver> {
  const executablePath = onPath('firefox-esr');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width, height },
    extraPrefsFirefox: { 'ui.systemUsesDarkTheme': Number(isDark) },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    async stroke([first, ...rest]) {
      await page.mouse.move(first!.x, first!.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (letters) => page.keyboard.type(letters),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
