import { build, type Plugin } from 'vite';
import { NODE_OUTPUT } from './bundle-output.ts';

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
          rolldownOptions: { output: { ...NODE_OUTPUT, format: 'cjs', entryFileNames: 'worker.cjs' } },
        },
      });
    },
  };
}
