import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { linksOf } from '../../../e2e/harness/cli.ts';
import type { Figure } from '../../../e2e/harness/figures.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../steps.js';
import { CannotRun, type Part, type Run } from '../part.ts';
import { packDesktopApp } from './desktop-app.ts';
import { playFirstGames } from './first-games.ts';
import { attempt, begin, end, run } from './shell.ts';

const COMMANDS = ['serve', 'discover', 'replay', 'judge', 'moves', 'solve', 'match', 'backup', 'restore', 'export'];
const LOOPBACK_FLAGS = ['--host', '127.0.0.1', '--no-mdns', '--json'];

/** The program of a real Node that is too old. */
const OLD_NODE = process.env.TILEHOUSE_OLD_NODE;

/** The ways to get Tilehouse, each from the last commit and each in a folder of its own. It needs npm's registry. */
export const soakInstall: Part = async (soak) => {
  if (process.platform === 'win32') throw new CannotRun('needs Linux or macOS');
  if (!OLD_NODE) soak.log('No old Node is tried. Name one in TILEHOUSE_OLD_NODE.');
  const scratch = mkdtempSync(join(tmpdir(), 'tilehouse-install-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  const figures: Figure[] = [];
  const timed = async <Value>(name: string, work: () => Promise<Value>): Promise<Value> => {
    soak.log(name);
    const began = performance.now();
    const value = await work();
    figures.push({ name, value: (performance.now() - began) / 1000, unit: 's' });
    return value;
  };

  const clone = join(scratch, 'clone');
  const npmStart = ['npm', '--silent', 'start', '--'];
  await run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
  await checkOldNode(clone, ['node', 'scripts/start.js']);
  await timed('npm start on a fresh clone: install and build', () => run(clone, ...npmStart, '--version'));
  await check(clone, npmStart, scratch, soak);
  assert.equal(await run(clone, 'git', 'status', '--porcelain'), '', 'npm start must leave the clone as it was');

  await timed("The desktop app's archive, packed and played", async () => {
    const app = await packDesktopApp(clone, scratch);
    await check(scratch, ['node', join(app, manifest.bin.tilehouse)], scratch, soak);
  });

  const packed = await run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, packed.trim().split('\n').at(-1)!);
  figures.push({ name: 'Size of the tarball', value: readFileSync(tarball).length / 1e6, unit: 'MB' });
  // So that no installed copy can lean on it.
  rmSync(clone, { recursive: true });

  const git = `git+${pathToFileURL(ROOT).href}`;
  for (const [name, flags] of Object.entries({
    'Global install from a tarball': ['--global', tarball],
    'Global install from a git URL': ['--global', git],
    'Install into a project from a git URL': [git],
  })) {
    const prefix = mkdtempSync(join(scratch, 'prefix-'));
    const isGlobal = flags.includes('--global');
    await timed(name, () => run(prefix, 'npm', 'install', '--prefix', prefix, '--no-audit', ...flags));
    const modules = join(prefix, isGlobal ? 'lib' : '', 'node_modules');
    const tilehouse = [isGlobal ? join(prefix, 'bin', 'tilehouse') : join(modules, '.bin', 'tilehouse')];
    await checkOldNode(scratch, tilehouse);
    await check(scratch, tilehouse, scratch, soak);
    const installed = join(modules, 'tilehouse');
    assert.match(readFileSync(join(installed, 'out', 'words', 'CREDITS.txt'), 'utf8'), /Kevin Atkinson.*Princeton/s);
    assert.match(readFileSync(join(installed, 'out', 'renderer', 'licences.md'), 'utf8'), /nunito/);
    assert.match(readFileSync(join(installed, 'LICENSE'), 'utf8'), /MIT/);
  }
  return figures;
};

async function checkOldNode(folder: string, tilehouse: readonly string[]): Promise<void> {
  if (!OLD_NODE) return;
  const { status, stderr } = await attempt(folder, tilehouse, dirname(OLD_NODE));
  assert.equal(status, 1);
  assert.match(stderr, /^Tilehouse needs Node .*\n$/);
}

async function check(folder: string, tilehouse: readonly string[], scratch: string, { seed }: Run): Promise<void> {
  assert.equal(await run(folder, ...tilehouse, '--version'), `${manifest.version}\n`);
  const help = await run(folder, ...tilehouse, '--help');
  for (const command of COMMANDS) assert.match(help, new RegExp(`^  ${command} `, 'm'));
  await run(folder, ...tilehouse, '--self-test');
  await run(folder, ...tilehouse, 'judge', '--language', 'french', 'maison');

  const houseAt = (port: string) => [...LOOPBACK_FLAGS, '--port', port, '--data', mkdtempSync(join(scratch, 'house-'))];
  const host = begin(folder, [...tilehouse, ...houseAt('0'), '--seed', String(seed)]);
  try {
    const links = await linksOf(host);
    const { port } = new URL(links.url);
    assert.deepEqual(await attempt(folder, [...tilehouse, 'serve', ...houseAt(port)]), {
      status: 1,
      stdout: '',
      stderr: `tilehouse: Port ${port} is in use. Choose another with --port.\n`,
    });
    await playFirstGames(links);
  } finally {
    end(host);
  }
}
