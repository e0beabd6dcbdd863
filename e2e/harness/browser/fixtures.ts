import { chromium, expect, test as base, type Browser, type BrowserContextOptions } from '@playwright/test';
import { HostProcess } from '../host-process.ts';
import { NetworkLab, whyNoNamespaces, type Machine } from '../network-lab.ts';
import { Device, SCREENS } from './device.ts';
import { launchOptions, SOAK_SEED } from './launch.ts';

export type ScreenOn = (machine: Machine, screen: keyof typeof SCREENS) => Promise<Device>;

interface Fixtures {
  /** Starts a host on loopback with this command line. */
  host(...args: string[]): Promise<HostProcess>;
  /** A browser context of its own. The test fails if its page throws. */
  device(screen: BrowserContextOptions): Promise<Device>;
  /** Machines and networks of the test's own. The test is skipped, with the reason, where they cannot be made. */
  lab: NetworkLab;
  /** A browser that runs on one of the lab's machines. The test fails if its page throws. */
  screenOn: ScreenOn;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const hosts: HostProcess[] = [];
    await use((...args) => hosts[hosts.push(new HostProcess(args)) - 1]!.start());
    for (const host of hosts) await host.close();
  },
  device: async ({ browser }, use) => {
    const devices: Device[] = [];
    await use(async (screen) => devices[devices.push(await openDevice(browser, screen)) - 1]!);
    for (const { page } of devices) await page.context().close();
    expect(devices.flatMap(({ errors }) => errors)).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  lab: async ({}, use, info) => {
    const why = whyNoNamespaces();
    info.skip(why !== undefined, why);
    const lab = new NetworkLab();
    await use(lab);
    lab.close();
  },
  // It depends on the lab so that the browsers close first.
  screenOn: async ({ lab: _ }, use) => {
    const browsers: Browser[] = [];
    const devices: Device[] = [];
    await use(async (machine, screen) => {
      const executablePath = machine.launcherOf(launchOptions.executablePath ?? chromium.executablePath());
      const browser = await chromium.launch({ ...launchOptions, executablePath });
      browsers.push(browser);
      return devices[devices.push(await openDevice(browser, SCREENS[screen])) - 1]!;
    });
    for (const browser of browsers) await browser.close();
    expect(devices.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };

/** A step for which `npm test` has no time. No other kind of step may depend on it. */
export const longStep = SOAK_SEED ? test.step : test.step.skip;

async function openDevice(browser: Browser, screen: BrowserContextOptions): Promise<Device> {
  const device = await Device.open(browser, screen);
  await device.page.context().addInitScript(dropDecoration);
  return device;
}

/** Runs in the page. In software, the wood's grain and an open audio stream take a fifth of a browser's time. */
function dropDecoration(): void {
  // axe needs this too, since it gives no verdict on text over a picture. The wood's colour stays.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body { background-image: none !important }');
  document.adoptedStyleSheets = [sheet];
  // The tests that ask for motion keep their sound, so that its code is still run.
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
    AudioContext.prototype.resume = AudioContext.prototype.suspend;
  }
}
