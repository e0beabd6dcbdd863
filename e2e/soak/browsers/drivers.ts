import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { launch } from 'puppeteer-core';
import { onPath } from '../../../scripts/launch/browser.js';
import { eventually } from '../../harness/eventually.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface WindowOptions {
  readonly width: number;
  readonly height: number;
  readonly isDark: boolean;
}

/** The little that is asked of a browser. Its pointer and keys are the browser's own, not events made up in the page. */
export interface Driver {
  readonly version: string;
  goto(url: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Presses at the first point, passes through the rest, and lets go. */
  stroke(points: readonly Point[]): Promise<void>;
  type(letters: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

const FIREFOX_PROGRAMS = ['firefox-esr'];

async function openFirefox({ width, height, isDark }: WindowOptions): Promise<Driver> {
  const executablePath = onPath('firefox-esr');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width, height },
    extraPrefsFirefox: { 'ui.systemUsesDarkTheme': Number(isDark) },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    async stroke([first, ...rest]) {
      await page.mouse.move(first!.x, first!.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (letters) => page.keyboard.type(letters),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

const WEBKIT_PROGRAMS = ['WebKitWebDriver', 'Xvfb'];

/** Nothing else runs on the lab's machine, so any port is free. */
const PORT = 4444;

/** One request of the W3C WebDriver protocol. */
async function call<Value>(method: 'GET' | 'POST' | 'DELETE', path: string, body?: object): Promise<Value> {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
  return value;
}

/** WebKitGTK's own small browser, which has no headless mode, on a screen that exists only in memory. */
async function openWebKit({ width, height, isDark }: WindowOptions): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [display] = await once(screen.stdio[3] as Readable, 'data');
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GTK_THEME: isDark ? 'Adwaita:dark' : 'Adwaita' };
  const server = spawn('WebKitWebDriver', [`--port=${PORT}`], { env, stdio: 'ignore' });
  const stop = (): void => [server, screen].forEach((child) => child.kill());
  process.on('exit', stop);
  await eventually('the WebKit driver', () => call('GET', '/status').catch(() => false));

  type Session = { sessionId: string; capabilities: { browserVersion: string } };
  const { sessionId, capabilities } = await call<Session>('POST', '/session', { capabilities: {} });
  const post = <Value>(path: string, body: object) => call<Value>('POST', `/session/${sessionId}/${path}`, body);
  const evaluate = <Value>(expression: string) =>
    post<Value>('execute/sync', { script: `return ${expression}`, args: [] });
  const perform = (type: string, actions: object[]) =>
    post<undefined>('actions', { actions: [{ id: type, type, actions }] });

  const toolbar = await evaluate<number>('outerHeight - innerHeight');
  await post('window/rect', { x: 0, y: 0, width, height: height + toolbar });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post('url', { url }),
    evaluate,
    stroke(points) {
      const [first, ...rest] = points.map(({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
      return perform('pointer', [
        first!,
        { type: 'pointerDown', button: 0 },
        ...rest,
        { type: 'pointerUp', button: 0 },
      ]);
    },
    type: (letters) =>
      perform(
        'key',
        [...letters].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await call<string>('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', `/session/${sessionId}`);
      stop();
      await once(server, 'exit');
    },
  };
}

export const ENGINES = {
  webkit: { open: openWebKit, programs: WEBKIT_PROGRAMS, packages: 'webkit2gtk-driver and xvfb' },
  firefox: { open: openFirefox, programs: FIREFOX_PROGRAMS, packages: 'firefox-esr' },
};

export const SIZES = {
  phone: { width: 390, height: 760, isDark: false },
  laptop: { width: 1280, height: 800, isDark: true },
};

export interface TourOptions {
  readonly engine: keyof typeof ENGINES;
  readonly size: keyof typeof SIZES;
  readonly seed: number;
  readonly address: string;
  readonly scratch: string;
  readonly pictures: string;
  /** How long the host stays away, once the games are played. */
  readonly absenceMs: number;
}
