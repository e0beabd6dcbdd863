import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/launch/browser.js';

/** Leads to loopback. Unlike `localhost` it is an insecure origin, as the host's address is to a real phone. */
export const WIFI_NAME = 'house.test';

export const launchOptions = {
  executablePath: findBrowser(),
  channel: 'chromium',
  // Without a graphics card, plain software drawing is several times quicker than an emulated one.
  args: [
    '--disable-gpu',
    `--host-resolver-rules=MAP ${WIFI_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.77.*`,
  ],
};

export default defineConfig({
  testDir: 'e2e/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two processors, since every test spends some of its time waiting for a clock.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Drawing motion in software is dear, so only the tests of handling tiles ask for it.
  use: { launchOptions, actionTimeout: 20_000, contextOptions: { reducedMotion: 'reduce' } },
});
