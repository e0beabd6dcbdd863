import { rmSync } from 'node:fs';
import { codeOf } from '../../electron/host/system/errors.ts';

const STILL_OPEN: unknown[] = ['EBUSY', 'EPERM', 'ENOTEMPTY'];

/** Windows cannot remove an open file, and SQLite's stays open until its statements are collected. There it is left. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    if (process.platform !== 'win32' || !STILL_OPEN.includes(codeOf(error))) throw error;
  }
}
