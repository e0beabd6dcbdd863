import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { release } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf } from '../../host/system/errors.ts';

/** The kernel of macOS 13. */
const OLDEST_DARWIN = 22;
const SETUID = 0o4000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || [process.env.DISPLAY, process.env.WAYLAND_DISPLAY].some(Boolean);
}

/** Why Electron cannot run on this kind of system, if it cannot. */
export function whyUnsupported(
  platform: string = process.platform,
  arch: string = process.arch,
  kernel = release(),
): string | undefined {
  if (arch !== 'x64' && arch !== 'arm64') return 'The desktop window needs a 64-bit system and a 64-bit Node';
  if (platform === 'darwin' && parseInt(kernel) < OLDEST_DARWIN) return 'The desktop window needs macOS 13 or later';
  return undefined;
}

/**
 * The commands that mend Electron's sandbox, if it cannot start. On Linux it needs either user namespaces, which Ubuntu restricts since
 * 23.10, or a helper that is setuid root, which npm cannot install.
 */
export function sandboxCure(electron: string): string | undefined {
  if (process.platform !== 'linux') return undefined;
  const helper = join(dirname(electron), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (stats?.uid === 0 && (stats.mode & SETUID) !== 0) return undefined;
  const { status, error } = spawnSync('unshare', ['-Ur', 'true'], { stdio: 'ignore' });
  // Without `unshare` there is no telling, and Electron stops by itself rather than run unprotected.
  if (status === 0 || codeOf(error) === 'ENOENT') return undefined;

  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  return `  sudo chown root:root ${quoted}\n  sudo chmod 4755 ${quoted}`;
}
