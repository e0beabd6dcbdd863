import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type RequestOptions } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSocket } from '../../../e2e/harness/clients.ts';
import { newFolder, newHost } from '../../../e2e/harness/fixtures.ts';
import { servePage } from './web-server.ts';

async function ask(url: string, options: RequestOptions = {}) {
  const [response] = (await once(request(url, { agent: false, ...options }).end(), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the host', () => {
  // Every request goes to loopback. Only its headers name other places.
  test.each([
    { host: '127.0.0.1:7464', origin: undefined, allowed: true },
    { host: 'localhost:7464', origin: 'http://localhost:7464', allowed: true },
    { host: '[::1]:7464', origin: 'http://[::1]:7464', allowed: true },
    { host: 'Games.test:7464', origin: 'http://games.test:7464', allowed: true },
    { host: 'elsewhere.test:7464', origin: 'http://elsewhere.test:7464', allowed: false },
    { host: '127.0.0.1.elsewhere.test', origin: undefined, allowed: false },
    { host: 'not a name', origin: undefined, allowed: false },
    { host: '127.0.0.1:7464', origin: 'http://elsewhere.test', allowed: false },
    { host: '127.0.0.1:7464', origin: 'http://127.0.0.1:8000', allowed: false },
    { host: '127.0.0.1:7464', origin: 'null', allowed: false },
  ])('Host $host with Origin $origin is allowed: $allowed', async ({ host, origin, allowed }) => {
    const { url } = await newHost({ allowHost: ['games.test'] });
    const headers = { host, ...(origin && { origin }) };
    const socket = await openSocket(url, { headers }).then(() => 'open', String);
    expect((await ask(url, { headers })).status).toBe(allowed ? 200 : 403);
    expect(socket).toContain(allowed ? 'open' : '403');
  });

  test('sends the page with a strict policy', async () => {
    const { headers } = await ask((await newHost()).url);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*script-src 'self'.*frame-ancestors 'none'/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  });
});

describe('the built page', () => {
  async function served() {
    const outside = newFolder();
    const folder = join(outside, 'page');
    mkdirSync(join(folder, 'assets'), { recursive: true });
    writeFileSync(join(outside, 'private.txt'), 'private');
    writeFileSync(join(folder, 'index.html'), 'the page');
    writeFileSync(join(folder, 'tv.html'), 'the display');
    writeFileSync(join(folder, 'index.fr.html'), 'la page');
    writeFileSync(join(folder, 'index.es.html'), 'la página');
    writeFileSync(join(folder, 'tv.es.html'), 'la pantalla');
    writeFileSync(join(folder, 'assets', 'old.js'), 'old script');
    const server = createServer(servePage(folder)).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    return { folder, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
  }

  test.each([
    { path: '/', status: 200, cache: 'no-cache' },
    { path: '/table/3', status: 200, cache: 'no-cache' },
    { path: '/%', status: 200, cache: 'no-cache' },
    { path: '/%00', status: 200, cache: 'no-cache' },
    { path: '/assets/old.js', status: 200, cache: 'max-age=31536000, immutable' },
    { path: '/assets/none.js', status: 404, cache: undefined },
    { path: '/../private.txt', status: 404, cache: undefined },
    { path: '/%2e%2e/private.txt', status: 404, cache: undefined },
  ])('answers $path with $status', async ({ path, status, cache }) => {
    const answer = await ask((await served()).url, { path });
    expect([answer.status, answer.headers['cache-control']]).toEqual([status, cache]);
  });

  test.each([
    { path: '/display', body: 'the display' },
    { path: '/display/?a', body: 'the display' },
    { path: '/tv', body: 'the display' },
    { path: '/TV/', body: 'the display' },
    { path: '/tvs', body: 'the page' },
    { path: '/visit/next-door/display', body: 'the page' },
  ])('$path leads to $body', async ({ path, body }) => {
    expect(await (await fetch(new URL(path, (await served()).url))).text()).toBe(body);
  });

  test.each([
    { path: '/', browser: 'fr-CA,fr;q=0.9,en;q=0.8', cookie: '', body: 'la page' },
    { path: '/table/3', browser: 'de-DE, ES;q=0.9, fr;q=0.8', cookie: '', body: 'la página' },
    { path: '/display', browser: 'es-419', cookie: '', body: 'la pantalla' },
    { path: '/', browser: 'frr,*,constructor', cookie: '', body: 'the page' },
    { path: '/', browser: 'fr', cookie: 'tilehouse-language=en', body: 'the page' },
    { path: '/', browser: 'fr', cookie: 'other=1; tilehouse-language=es', body: 'la página' },
    { path: '/', browser: 'fr', cookie: 'tilehouse-language=de', body: 'la page' },
    { path: '/', browser: 'fr', cookie: 'tilehouse-language=../es', body: 'la page' },
  ])('$path in $browser with the cookie $cookie is $body', async ({ path, browser, cookie, body }) => {
    const answer = await ask((await served()).url, { path, headers: { 'accept-language': browser, cookie } });
    expect([answer.body, answer.headers.vary]).toEqual([body, 'Accept-Encoding, Accept-Language, Cookie']);
  });

  test('renews the choice of a language', async () => {
    const { headers } = await ask((await served()).url, { headers: { cookie: 'tilehouse-language=es' } });
    expect(headers['set-cookie']).toEqual([expect.stringMatching(/^tilehouse-language=es; .*Max-Age/)]);
  });

  test('is only read', async () => {
    expect((await ask((await served()).url, { method: 'POST' })).status).toBe(405);
  });

  test('is sent whole, whatever range is asked for', async () => {
    expect((await ask((await served()).url, { headers: { range: 'bytes=5-2' } })).body).toBe('the page');
  });

  test('can be built again while the host runs', async () => {
    const { folder, url } = await served();
    rmSync(join(folder, 'assets', 'old.js'));
    writeFileSync(join(folder, 'index.html'), 'the new and longer page');
    expect((await ask(`${url}assets/old.js`)).status).toBe(404);
    expect((await ask(url)).body).toBe('the new and longer page');
  });

  test('says how to build it if it is missing', () => {
    expect(() => servePage(newFolder())).toThrow('npm run build');
  });
});
