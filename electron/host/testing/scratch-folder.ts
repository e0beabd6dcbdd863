import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder that lasts as long as the test file does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    fileOf(name: string, content: string | Uint8Array): string {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}
