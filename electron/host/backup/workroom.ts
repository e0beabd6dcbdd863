import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Where a backup is unpacked. It is inside the data folder, since the temporary folder may be small or on another disk. */
export function makeStagingFolder(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return mkdtempSync(join(folder, '.restoring-'));
}

export function removeStagingFolder(workroom: string): void {
  try {
    rmSync(workroom, { recursive: true, force: true });
  } catch {
    // Windows keeps hold of a database until its statements are collected. The next start clears it away.
  }
}

/** Whatever a restore that was killed has left behind. */
export function removeOldStagingFolders(folder: string): void {
  for (const name of readdirSync(folder)) if (/^\.restoring-\w{6}$/.test(name)) removeStagingFolder(join(folder, name));
}
