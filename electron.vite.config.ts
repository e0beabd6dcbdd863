import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { emitAvatars } from './scripts/bundle/avatars.ts';
import { hostTranslations, translate } from './scripts/bundle/languages.ts';
import { bundlePhotoReader } from './scripts/bundle/photo-reader.ts';
import { bundleWorker, NODE_OUTPUT, precompress } from './scripts/bundle/plugins.ts';
import { bundleTv } from './scripts/bundle/tv.ts';

/** On a slow machine the bundler would greet a newcomer with a table of its own timings. */
const checks = { bundlerTimings: false };

export default defineConfig({
  main: {
    define: { BUILT_TRANSLATIONS: JSON.stringify(hostTranslations()) },
    plugins: [bundleWorker(), bundlePhotoReader()],
    build: {
      target: 'node20',
      // Loading its hundred files one by one would take a quarter of the time to start.
      externalizeDeps: { exclude: ['zod'] },
      rolldownOptions: {
        input: { desktop: 'electron/main/desktop.ts', cli: 'electron/cli/bin.ts' },
        output: { ...NODE_OUTPUT, chunkFileNames: '[name]-[hash].js' },
        checks,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [
      svelte({ configFile: false }),
      // electron-vite asks for relative paths, which break under a deep link such as /table/3.
      { name: 'absolute-base', config: () => ({ base: '/' }) },
      emitAvatars(),
      translate(),
      precompress(),
      bundleTv(),
    ],
    build: {
      target: 'es2022',
      cssTarget: ['chrome111', 'firefox121', 'safari16.4'],
      minify: true,
      // Minifying drops the notices of the packages that go into the page.
      license: { fileName: 'licences.md' },
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html', checks },
    },
  },
});
