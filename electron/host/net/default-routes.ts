import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const TIMEOUT_MS = 2_000;

/** A row of each system's routing table that leads everywhere through a router. Headings vary with the language. */
const DEFAULT_ROUTE: Partial<Record<string, RegExp>> = {
  linux: /^(\S+)\t0{8}\t(?!0{8})\w{8}\t(?:\w+\t){4}0{8}\t/gm,
  darwin: /^default +[\d.]+ +\S+ +(\S+)/gm,
  win32: /^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +(\d+\.[\d.]+) /gm,
};

/** The adapters that have a default route: by name, or on Windows by address. */
export function parseDefaultRoutes(platform: string, table: string): string[] {
  const row = DEFAULT_ROUTE[platform];
  return row ? [...table.matchAll(row)].flatMap(([, adapter]) => adapter ?? []) : [];
}

/** None, if the system will not say. Asking a socket would be simpler, but it names only the VPN while one is up. */
export async function readDefaultRoutes(): Promise<string[]> {
  return parseDefaultRoutes(process.platform, await readRoutingTable().catch(() => ''));
}

async function readRoutingTable(): Promise<string> {
  if (process.platform === 'linux') return readFile('/proc/net/route', 'utf8');
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(program, args, { timeout: TIMEOUT_MS, windowsHide: true });
  const printed =
    process.platform === 'win32' ? run('route', 'print', '-4') : run('/usr/sbin/netstat', '-rn', '-f', 'inet');
  return (await printed).stdout;
}
