import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'vite';

/**
 * For every bundle that runs in Node. Vite would turn each top-level `const` into a `var`, which V8 must look up again
 * at every use. That slows the move generator by a fifth.
 */
export const NODE_OUTPUT = { topLevelVar: false };

/** Only a CommonJS file that needs no other is known to start as a worker from inside Electron's archive. */
export function bundleWorker(): Plugin {
  return {
    name: 'bundle-worker',
    async writeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        ssr: { noExternal: true },
        build: {
          ssr: 'electron/host/workers/worker.ts',
          target: 'node20',
          outDir: 'out/worker',
          rolldownOptions: {
            output: { ...NODE_OUTPUT, format: 'cjs', entryFileNames: 'worker.cjs', codeSplitting: false },
          },
        },
      });
    },
  };
}

/** Writes a gzipped copy of each text file, for the host to serve. Browsers take Brotli only over HTTPS. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '.' }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file))) {
        writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
      }
    },
  };
}
