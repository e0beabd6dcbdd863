// Runs on a fresh clone, before anything is installed, so it uses nothing but Node.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SOURCES = ['electron', 'locales', 'renderer', 'shared', 'scripts', 'package.json', 'electron.vite.config.ts'];

/**
 * Whether the command succeeded. `toStandardError` keeps standard output free for results.
 * @param {string} command
 */
export function attempt(command, toStandardError = false) {
  const output = toStandardError ? process.stderr : 'inherit';
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: ['inherit', output, 'inherit'] }).status === 0;
}

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

export function isInstalled() {
  return existsSync(join(ROOT, 'node_modules', 'electron-vite'));
}

export function install() {
  console.error('Installing…');
  // No dependency needs its install script: the native ones ship their binaries. A `--global` would be inherited.
  if (!attempt('npm ci --ignore-scripts --include=dev --global=false --loglevel=error', true))
    stop('The install failed.');
}

export function build() {
  console.error('Building…');
  if (!attempt('npm run --silent build', true)) stop('The build failed.');
}

/**
 * In a global install from git, npm puts a link to its temporary clone where the package belongs, and then deletes the
 * clone. This puts a real copy in the link's place.
 */
export function replaceGlobalLink() {
  const link = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'tilehouse');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  if (!attempt('npm install --global --install-links .', true)) stop('The install failed.');
}

/** Installs and builds, unless that has been done since the last change. */
export function getReady() {
  if (!isInstalled() || changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json')) install();
  const builtAt = Math.min(...['out/main', 'out/renderer'].map(changedAt));
  if (Math.max(...SOURCES.map(changedAt)) > builtAt || !existsSync(join(ROOT, 'out/words'))) build();
}

/**
 * When a file, or anything in a folder, last changed. 0 if it is not there.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(ROOT, path)).map((name) => changedAt(join(path, name))));
}
