import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Found by walking up, because this module runs both from source and from a bundle.
function packageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json')) || dirname(folder) === folder) return folder;
  return packageRoot(dirname(folder));
}

export const PACKAGE_ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));
export const PAGE_FOLDER = join(PACKAGE_ROOT, 'out', 'renderer');
export const WORDS_FOLDER = join(PACKAGE_ROOT, 'out', 'words');
export const WORKER_FILE = join(PACKAGE_ROOT, 'out', 'worker', 'worker.cjs');

/** The photo reader loads WebAssembly and starts threads from files of its own, so it lies outside the app's archive. */
const UNPACKED_ROOT = PACKAGE_ROOT.replace(/\.asar$/, '.asar.unpacked');
export const PHOTO_WORKER_FILE = join(UNPACKED_ROOT, 'out', 'photo', 'worker.mjs');
