import { overWifi } from '../host-process.ts';
import { SCREENS, type Device } from './device.ts';
import { test as base } from './fixtures.ts';

export type Screen = keyof typeof SCREENS;

/** Tests in a house whose deals are always the same. */
export const test = base.extend<{ joinUrl: string; arrive(name: string, screen: Screen): Promise<Device> }>({
  joinUrl: async ({ host }, use) => use((await host('serve', '--seed', '1')).links.joinUrl),
  arrive: ({ device, joinUrl }, use) =>
    use(async (name, screen) => (await device(SCREENS[screen])).arrive(overWifi(joinUrl), name)),
});
