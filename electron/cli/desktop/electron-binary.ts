import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { codeOf, messageOf } from '../../host/system/errors.ts';
import { MEGABYTE } from '../../host/system/files.ts';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';

const STALL_MS = 30_000;
const PROGRESS_STEPS = 10;
const NOT_INSTALLED = 'Electron is not installed here';

/** As much as is used of `@electron/get`, which comes with Electron's package. */
interface Downloader {
  downloadArtifact(details: object): Promise<string>;
}

/** The folder of Electron's npm package. A global install has none. */
function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(join(PACKAGE_ROOT, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Electron's program, where its package would look for it. Loading that package would start a download. */
export function findElectron(folder = electronPackage()): string | undefined {
  if (folder === undefined) return undefined;
  const pathFile = join(folder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
  return existsSync(path) ? path : undefined;
}

/** Electron's program, downloaded if need be, or why it cannot be had. */
export async function getElectron(
  say: (message: string) => void,
  folder = electronPackage(),
  stallMs = STALL_MS,
): Promise<Result<string, string>> {
  const found = findElectron(folder);
  if (found !== undefined) return succeed(found);
  if (folder === undefined || process.env.ELECTRON_OVERRIDE_DIST_PATH) return refuse(NOT_INSTALLED);

  say('Downloading Electron for the desktop window. This happens once, and --browser skips it.');
  try {
    await downloadToCache(folder, say, stallMs);
  } catch (error) {
    return refuse(`Electron could not be downloaded (${reasonOf(error)})`);
  }
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], { encoding: 'utf8' });
  const unpacked = status === 0 ? findElectron(folder) : undefined;
  if (unpacked !== undefined) return succeed(unpacked);
  return refuse(`Electron could not be unpacked (${/^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'its installer failed'})`);
}

/** The package's installer would do this too, but it is silent at first, waits for ever, and drops a failure's cause. */
async function downloadToCache(folder: string, say: (message: string) => void, stallMs: number): Promise<void> {
  const load = createRequire(join(folder, 'install.js'));
  const downloader = (await import(pathToFileURL(load.resolve('@electron/get')).href)) as Downloader;
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error(`nothing arrived for ${stallMs / 1000} seconds`)), stallMs);
  let shown = 0;

  function showProgress({ transferred, total }: { transferred: number; total: number | null }): void {
    timer.refresh();
    const step = Math.floor(transferred / (total ? total / PROGRESS_STEPS : 10 * MEGABYTE));
    if (step <= shown) return;
    shown = step;
    say(total ? `  ${(100 * step) / PROGRESS_STEPS}%` : `  ${Math.floor(transferred / MEGABYTE)} MB`);
  }

  try {
    await downloader.downloadArtifact({
      version: (load('./package.json') as { version: string }).version,
      artifactName: 'electron',
      checksums: load('./checksums.json') as unknown,
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: { quiet: true, signal: stalled.signal, getProgressCallback: showProgress },
    });
  } finally {
    clearTimeout(timer);
  }
}

/** `fetch` says only "fetch failed", and keeps what went wrong as the cause. */
function reasonOf(error: unknown): string {
  if (error instanceof Error && error.cause !== undefined) return reasonOf(error.cause);
  return messageOf(error) || String(codeOf(error));
}
