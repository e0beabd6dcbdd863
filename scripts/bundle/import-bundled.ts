import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { ROOT } from '../launch/steps.js';
import { NODE_OUTPUT } from './plugins.ts';

/** One change to the source. `from` must stand in the file exactly once. */
export interface Edit {
  readonly file: string;
  readonly from: string;
  readonly to: string;
}

/** Loads a module as one bundle, as the app does, and not file by file through tsx. An edit is made to the bundle alone. */
export async function importBundled<Module>(entry: string, edit?: Edit): Promise<Module> {
  // Inside the project, where it can find the packages.
  const scratch = join(ROOT, 'out', 'bundles');
  mkdirSync(scratch, { recursive: true });
  const outDir = mkdtempSync(join(scratch, 'bundle-'));
  try {
    await build({
      root: ROOT,
      configFile: false,
      logLevel: 'error',
      plugins: edit ? [editing(edit)] : [],
      build: {
        ssr: entry,
        target: 'node20',
        outDir,
        rolldownOptions: { output: { ...NODE_OUTPUT, entryFileNames: 'bundle.js', codeSplitting: false } },
      },
    });
    return (await import(/* @vite-ignore */ pathToFileURL(join(outDir, 'bundle.js')).href)) as Module;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

function editing({ file, from, to }: Edit): Plugin {
  let matches = 0;
  return {
    name: 'edit',
    enforce: 'pre',
    transform(source, id) {
      if (!id.endsWith(`/${file}`)) return undefined;
      const parts = source.split(from);
      matches = parts.length - 1;
      return parts.join(to);
    },
    buildEnd(error) {
      if (!error && matches !== 1) throw new Error(`${file} holds "${from}" ${matches} times, and should once.`);
    },
  };
}
