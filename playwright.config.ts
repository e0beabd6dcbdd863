import { defineConfig } from '@playwright/test';
import { launchOptions, SOAK_SEED } from './e2e/harness/browser/launch.ts';

export default defineConfig({
  testDir: 'e2e/browser',
  fullyParallel: true,
  grepInvert: SOAK_SEED ? undefined : /@long/,
  forbidOnly: Boolean(process.env.CI),
  // Twice the processors, since every test spends much of its time waiting for a frame or a clock.
  workers: 4,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Drawing motion in software is slow, so only the tests of handling tiles ask for it.
  use: { launchOptions, actionTimeout: 20_000, contextOptions: { reducedMotion: 'reduce' } },
});
