import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { drawPhoto, EMPTY_ROWS, jpegOf } from '../../electron/host/photo/testing/drawn-photo.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../../scripts/launch/steps.js';
import { bananagramsOn } from '../harness/bananagrams-moves.ts';
import { HEADLESS, linksOf, type Links } from '../harness/cli.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { eventually } from '../harness/eventually.ts';
import type { Figure } from '../harness/figures.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';
import { CannotRun, type Part, type Run } from './part.ts';

const COMMANDS = [
  'serve',
  'discover',
  'replay',
  'judge',
  'moves',
  'solve',
  'match',
  'read',
  'backup',
  'restore',
  'export',
];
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
  await checkOldNode(clone, ['node', 'scripts/launch/start.js']);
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
    assert.match(readFileSync(join(installed, 'out', 'photo', 'licences.md'), 'utf8'), /OpenCV/);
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
  await checkReading(folder, tilehouse, scratch);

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

async function checkReading(folder: string, tilehouse: readonly string[], scratch: string): Promise<void> {
  const rows = EMPTY_ROWS.with(7, '.....TABLE.....');
  const photo = join(scratch, 'board.jpg');
  writeFileSync(photo, jpegOf(drawPhoto(rows)));
  assert.deepEqual(JSON.parse(await run(folder, ...tilehouse, 'read', '--json', photo)).board, rows);
}

const NOTICES = {
  'photo-reader.md': /libvips/,
  'tilehouse.txt': /MIT/,
  'words-and-meanings.txt': /Princeton/,
  'page.md': /OPEN FONT LICENSE/,
};

/** Has the real builder pack the app, round an empty file in Electron's place. Gives a folder of what its archive holds. */
async function packDesktopApp(clone: string, scratch: string): Promise<string> {
  const [electron, output] = [join(scratch, 'electron'), join(scratch, 'packed')];
  mkdirSync(join(electron, 'resources'), { recursive: true });
  writeFileSync(join(electron, 'electron'), '');
  const settings = [`-c.electronDist=${electron}`, `-c.directories.output=${output}`];
  await run(clone, 'npx', '--no', '--', 'electron-builder', '--linux', 'dir', '--x64', ...settings);

  const resources = join(output, 'linux-unpacked', 'resources');
  for (const [name, words] of Object.entries(NOTICES)) {
    assert.match(readFileSync(join(resources, 'licences', name), 'utf8'), words);
  }
  // Under the archive's own name, as Electron shows it, so that the photo reader is started from the unpacked folder.
  const [app, extracted] = [join(resources, 'app.asar'), join(scratch, 'app')];
  await run(clone, 'npx', '--no', '--', 'asar', 'extract', app, extracted);
  rmSync(app);
  renameSync(extracted, app);
  return app;
}

/** Uses each kind of built file: the page, the word lists, the worker and the definitions. */
async function playFirstGames({ url, ownerUrl }: Links): Promise<void> {
  assert.match(await (await fetch(url)).text(), /<title>Tilehouse/);
  const ann = await SocketClient.join(ownerUrl, 'Ann');

  ann.socket!.send(JSON.stringify({ type: 'ask', number: 1, question: { about: 'word', word: 'banana' } }));
  const answer = await eventually('a definition', () => ann.protocol.received.find(({ type }) => type === 'answer'));
  assert.match(JSON.stringify(answer), /fruit/);

  await startTable([ann], 'scrabble', classic(), ['easy', 'master']);
  await ann.must(move(ann, 'pass'));
  // A computer that cannot think passes, and so scores nothing.
  await eventually('both computers to score', async () => {
    const { scores, toAct } = scrabbleOn(ann);
    const haveScored = scores.slice(1).every((score) => score > 0);
    if (!haveScored && toAct.includes(0)) await ann.must(move(ann, 'pass'));
    return haveScored;
  });

  await startTable([ann], 'bananagrams', undefined, ['lightning']);
  await eventually('the computer to lay a word', () => bananagramsOn(ann).players[1]!.onGrid > 1);
  ann.drop();
}

/** What `npm run` adds to the environment. It would lend a new copy this checkout's tools. */
const FROM_NPM = /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|global_prefix|prefix))|INIT_CWD)/;

const CLEAN_ENV = {
  ...Object.fromEntries(Object.entries(HEADLESS).filter(([name]) => !FROM_NPM.test(name))),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(end));

/** As a new user would type it in that folder. `firstOnPath` is a folder that holds another Node. */
function begin(folder: string, [program, ...args]: readonly string[], firstOnPath?: string): ChildProcess {
  const PATH = firstOnPath ? `${firstOnPath}${delimiter}${CLEAN_ENV.PATH}` : CLEAN_ENV.PATH;
  // In a group of its own, so that what npm starts can be ended with it.
  const child = spawn(program!, args, { cwd: folder, env: { ...CLEAN_ENV, PATH }, detached: true });
  running.add(child);
  return child.on('exit', () => running.delete(child));
}

function end(child: ChildProcess): void {
  if (running.delete(child)) process.kill(-child.pid!, 'SIGKILL');
}

async function attempt(...call: Parameters<typeof begin>) {
  const child = begin(...call);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout!), text(child.stderr!), once(child, 'exit')]);
  return { status, stdout, stderr };
}

/** Its output. Throws if it fails. */
export async function run(folder: string, ...command: string[]): Promise<string> {
  const { status, stdout, stderr } = await attempt(folder, command);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}
