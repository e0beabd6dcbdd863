import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{shared,electron,renderer,scripts,e2e}/**/*.test.ts'],
    testTimeout: 120_000,
    // No test mocks a module, and loading the engine afresh for each file takes longer than most of them run.
    isolate: false,
    maxWorkers: '100%',
    // It would copy OpenCV's `then` onto the module, whose import would then never end.
    deps: { interopDefault: false },
  },
});
