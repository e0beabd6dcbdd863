import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.ts';

const NOTICES = { 'tilehouse.txt': /MIT/, 'words-and-meanings.txt': /Princeton/, 'page.md': /OPEN FONT LICENSE/ };

/** Has the real builder pack the app, round an empty file in Electron's place. Gives a folder of what its archive holds. */
export async function packDesktopApp(clone: string, scratch: string): Promise<string> {
  const [electron, output, app] = [join(scratch, 'electron'), join(scratch, 'packed'), join(scratch, 'app')];
  mkdirSync(join(electron, 'resources'), { recursive: true });
  writeFileSync(join(electron, 'electron'), '');
  const settings = [`-c.electronDist=${electron}`, `-c.directories.output=${output}`];
  await run(clone, 'npx', '--no', '--', 'electron-builder', '--linux', 'dir', '--x64', ...settings);

  const resources = join(output, 'linux-unpacked', 'resources');
  for (const [name, words] of Object.entries(NOTICES)) {
    assert.match(readFileSync(join(resources, 'licences', name), 'utf8'), words);
  }
  await run(clone, 'npx', '--no', '--', 'asar', 'extract', join(resources, 'app.asar'), app);
  return app;
}
