import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** In memory where the system offers that, so that a commit does not wait for the disk. */
const PARENT = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export async function inQuickFolder<Value>(use: (folder: string) => Value | Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(PARENT, 'tilehouse-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
