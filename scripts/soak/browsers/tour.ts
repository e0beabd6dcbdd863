import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { BUILT_CLI, HEADLESS, linksOf } from '../../../e2e/harness/cli.ts';
import { ENGINES, SIZES, type TourOptions } from './browsers.ts';
import { Screen } from './screen.ts';
import { visit } from './visit.ts';

// One browser's visit. It is a program of its own, so that it can run on the lab's machine with the host and the browser.

const { engine, size, seed, address, scratch, pictures, absenceMs }: TourOptions = JSON.parse(process.argv[2]!);
const flags = ['--host', address, '--no-mdns', '--seed', String(seed), '--name', 'Maple Street', '--json'];
const data = mkdtempSync(join(scratch, 'house-'));
const startHost = () => spawn(process.execPath, [BUILT_CLI, 'serve', ...flags, '--data', data], { env: HEADLESS });
let host = startHost();
process.on('exit', () => host.kill('SIGKILL'));

/** In seconds. A browser that has been refused for a while makes each new socket wait longer than the last. */
async function comeBack(): Promise<number> {
  host.kill('SIGKILL');
  await screen.shows('Reconnecting');
  await wait(absenceMs);
  await linksOf((host = startHost()));
  const ready = performance.now();
  await screen.shows('Tilehouse was restarted');
  return (performance.now() - ready) / 1000;
}

const links = await linksOf(host);
const driver = await ENGINES[engine].open(SIZES[size]);
const screen = new Screen(driver, join(pictures, `${engine}-${size}`));
try {
  await visit(screen, links);
  const width = await driver.evaluate('innerWidth');
  console.log(
    JSON.stringify({ version: driver.version, width, screens: screen.picturesTaken, backAfter: await comeBack() }),
  );
} catch (error) {
  await screen.snap('failure');
  throw error;
} finally {
  await driver.close();
}
process.exit();
