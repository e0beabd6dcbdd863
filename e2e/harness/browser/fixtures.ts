import { expect, test as base, type BrowserContextOptions } from '@playwright/test';
import { HostProcess } from '../host-process.ts';
import { Device } from './device.ts';

interface Fixtures {
  /** Starts a host with this command line, less the flags that keep it on loopback. */
  host(...call: string[]): Promise<HostProcess>;
  /** A browser of its own. The test fails if its page throws. */
  device(screen: BrowserContextOptions): Promise<Device>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const houses: HostProcess[] = [];
    await use((...call) => houses[houses.push(new HostProcess(call)) - 1]!.start());
    for (const house of houses) await house.close();
  },
  device: async ({ browser }, use) => {
    const devices: Device[] = [];
    await use(async (screen) => devices[devices.push(await Device.open(browser, screen)) - 1]!);
    for (const { page } of devices) await page.context().close();
    expect(devices.flatMap(({ errors: faults }) => faults)).toEqual([]);
  },
});

export { expect };
