import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';
import { findElectron, getElectron } from './electron-binary.ts';

const ARCHIVE = Buffer.alloc(1_000_000, 'zip');
const UNPACK = `fs.mkdirSync(__dirname + '/dist'); fs.writeFileSync(__dirname + '/dist/electron', '')`;

/** Electron's real downloader, with a made-up package and a mirror on loopback. */
async function download(mirror: RequestListener, { installer = UNPACK, stallMs = 60_000 } = {}) {
  const server = createServer(mirror).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // Inside the project, where it can find the downloader.
  const folder = mkdtempSync(join(PACKAGE_ROOT, 'out', 'electron-'));
  const checksum = createHash('sha256').update(ARCHIVE).digest('hex');
  const files = {
    'package.json': JSON.stringify({ version: '45.0.0' }),
    'checksums.json': JSON.stringify({ [`electron-v45.0.0-${process.platform}-${process.arch}.zip`]: checksum }),
    'install.js': `const fs = require('node:fs'); ${installer}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // Of the variables that name a mirror, this one is read first.
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  vi.stubEnv('electron_config_cache', join(folder, 'cache'));
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  expect(findElectron(folder)).toBeUndefined();
  const said: string[] = [];
  return { folder, said, result: await getElectron((line) => said.push(line), folder, stallMs) };
}

const whole: RequestListener = (_, response) => response.setHeader('Content-Length', ARCHIVE.length).end(ARCHIVE);

test('a download shows its progress, and happens once', async () => {
  const { folder, said, result } = await download(whole);
  expect(result).toEqual({ ok: true, value: join(folder, 'dist', 'electron') });
  expect([said[0], said.at(-1)]).toEqual([expect.stringContaining('Downloading Electron'), '  100%']);
  expect(said.length).toBeGreaterThan(2);
  expect(await getElectron(() => expect.unreachable(), folder)).toEqual(result);
});

test.each<{ says: RegExp; mirror: RequestListener; stallMs?: number; installer?: string }>([
  { says: /downloaded \(.*403/, mirror: (_, response) => response.writeHead(403).end() },
  { says: /downloaded \((other side closed|.*ECONNRESET)\)/, mirror: ({ socket }) => socket.destroy() },
  { says: /downloaded \(.*checksum/, mirror: (_, response) => response.end('A hotel’s log-in page') },
  {
    says: /downloaded \(nothing arrived for 0.2 seconds\)/,
    mirror: (_, response) => response.write('z'),
    stallMs: 200,
  },
  { says: /unpacked \(Error: No room\)/, mirror: whole, installer: 'throw new Error("No room")' },
])('a failure gives its reason: $says', async ({ says, mirror, ...options }) => {
  expect((await download(mirror, options)).result).toEqual({ ok: false, refusal: expect.stringMatching(says) });
});
