import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

/**
 * For every bundle that runs in Node. Vite would turn each top-level `const` into a `var`, which V8 must look up again
 * at every use. That slows the move generator by a fifth.
 */
export const NODE_OUTPUT = { topLevelVar: false };

/** Builds a program for Node with the packages that it imports inside it, so that they need not be installed. */
export async function bundleForNode(
  entry: string,
  outDir: string,
  output: Rolldown.OutputOptions,
  external: string[] = [],
): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: 'node20',
      outDir,
      rolldownOptions: { external, output: { ...NODE_OUTPUT, ...output } },
    },
  });
}

/** Only a CommonJS file that needs no other is known to start as a worker from inside Electron's archive. */
export function bundleWorker(): Plugin {
  const output = { format: 'cjs', entryFileNames: 'worker.cjs', codeSplitting: false } as const;
  return {
    name: 'bundle-worker',
    writeBundle: () => bundleForNode('electron/host/workers/worker.ts', 'out/worker', output),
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
