import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/desktop',
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
