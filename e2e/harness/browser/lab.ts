import { chromium, expect, test as base, type Browser } from '@playwright/test';
import { launchOptions } from '../../../playwright.config.ts';
import { NetworkLab, whyNoNamespaces, type Machine } from '../network-lab.ts';
import { Device, SCREENS } from './device.ts';

export type ScreenOn = (machine: Machine, screen: keyof typeof SCREENS) => Promise<Device>;

interface Fixtures {
  /** Machines and networks of the test's own. It is skipped, saying why, where there can be none. */
  lab: NetworkLab;
  /** A browser that runs on one of the lab's machines. The test fails if its page throws. */
  screenOn: ScreenOn;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  lab: async ({}, use, info) => {
    const why = whyNoNamespaces();
    info.skip(why !== undefined, why);
    const lab = new NetworkLab();
    await use(lab);
    lab.close();
  },
  // It names the lab so that the browsers close first.
  screenOn: async ({ lab: _ }, use) => {
    const browsers: Browser[] = [];
    const devices: Device[] = [];
    await use(async (machine, screen) => {
      const executablePath = machine.launcherOf(launchOptions.executablePath ?? chromium.executablePath());
      browsers.push(await chromium.launch({ ...launchOptions, executablePath }));
      devices.push(await Device.open(browsers.at(-1)!, SCREENS[screen]));
      return devices.at(-1)!;
    });
    for (const browser of browsers) await browser.close();
    expect(devices.flatMap(({ errors: faults }) => faults)).toEqual([]);
  },
});

export { expect };
