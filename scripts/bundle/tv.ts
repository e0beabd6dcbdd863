import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin } from 'vite';
import { translate } from './languages.ts';
import { precompress } from './plugins.ts';
import { tvStyles } from './tv-styles.ts';

/** The display, built again by itself for Chromium 87. It goes beside the page, whose avatars it shares. */
export function bundleTv(): Plugin {
  return {
    name: 'bundle-tv',
    async writeBundle({ dir }) {
      await build({
        configFile: false,
        logLevel: 'warn',
        root: 'renderer',
        plugins: [svelte({ configFile: false }), translate(), precompress()],
        css: { postcss: { plugins: [tvStyles()] } },
        build: {
          target: 'es2021',
          cssTarget: ['chrome87', 'firefox121', 'safari16.4'],
          outDir: dir,
          emptyOutDir: false,
          assetsDir: 'assets/tv',
          assetsInlineLimit: 0,
          license: { fileName: 'licences-tv.md' },
          rolldownOptions: {
            input: 'renderer/tv.html',
            checks: { bundlerTimings: false },
            // In a chunk of their own they run first. Left in the entry, they would run after the chunks that it imports.
            output: { codeSplitting: { groups: [{ name: 'polyfills', test: /core-js|polyfills\.ts/ }] } },
          },
        },
      });
    },
  };
}
