import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHost, type Host, type HostOptions } from '../../host/host.ts';
import { messageOf } from '../../host/system/errors.ts';
import { builtInList } from '../../host/words/lists.ts';
import type { HouseFlags } from '../terminal/options.ts';
import { EXIT, printMessage, printResult } from '../terminal/stdio.ts';

/** Says what it saw, or throws. */
type Check = (host: Host) => Promise<string>;

const DEADLINE_MS = 30_000;
const HAND = 'T I L E H O U S E'.split(' ');
const SAVED_NAME = 'Self-test';

interface Outcome {
  readonly check: string;
  readonly ok: boolean;
  readonly detail: string;
}

/** Prints each result, and returns the exit code. */
export async function selfTest(flags: HouseFlags, moreChecks: Readonly<Record<string, Check>> = {}): Promise<number> {
  let allPassed = true;
  for await (const outcome of checkAll(flags, moreChecks)) {
    printResult(flags.json, outcome, describe(outcome));
    allPassed &&= outcome.ok;
  }
  return allPassed ? EXIT.done : EXIT.refused;
}

/** For the problem report. It leaves out the word file, which could hold up the games that are being played. */
export async function selfTestLines(): Promise<string[]> {
  const lines: string[] = [];
  for await (const outcome of checkAll({}, {})) lines.push(describe(outcome));
  return lines;
}

function describe({ check, ok, detail }: Outcome): string {
  return `${ok ? 'ok    ' : 'FAILED'}  ${check}: ${detail}`;
}

/** Opens a house in a scratch folder, on loopback only, and checks each part. */
async function* checkAll(
  { words, language }: Pick<HouseFlags, 'words' | 'language'>,
  moreChecks: Readonly<Record<string, Check>>,
): AsyncGenerator<Outcome> {
  const scratch = await mkdtemp(join(tmpdir(), 'tilehouse-self-test-'));
  const options: HostOptions = {
    words,
    language,
    host: '127.0.0.1',
    port: 0,
    mdns: false,
    open: false,
    log: printMessage,
  };
  const checks: Record<string, Check> = {
    store: (host) => checkStore(host, join(scratch, 'store'), options),
    worker: (host) => checkWorker(host, options),
    page: checkPage,
    ...moreChecks,
  };

  for (const [name, check] of Object.entries(checks)) {
    yield { check: name, ...(await run(check, { ...options, data: join(scratch, name) })) };
  }
  // Windows will not remove a file that is still open, and that is no fault of the house.
  await rm(scratch, { recursive: true }).catch(() => undefined);
}

/** Each check has a host of its own, so that one failure cannot cause the next. */
async function run(check: Check, options: HostOptions): Promise<{ ok: boolean; detail: string }> {
  let host: Host | undefined;
  let deadline: NodeJS.Timeout | undefined;
  try {
    host = await startHost(options);
    const timedOut = new Promise<never>((_, reject) => {
      deadline = setTimeout(() => reject(new Error(`No result in ${DEADLINE_MS / 1000} seconds.`)), DEADLINE_MS);
    });
    return { ok: true, detail: await Promise.race([check(host), timedOut]) };
  } catch (error) {
    return { ok: false, detail: messageOf(error) };
  } finally {
    clearTimeout(deadline);
    await host?.close();
  }
}

async function checkStore(host: Host, folder: string, options: HostOptions): Promise<string> {
  host.house.saveSettings({ name: SAVED_NAME });
  await host.close();
  await cp(folder, `${folder}-copy`, { recursive: true });
  const reopened = await startHost({ ...options, data: `${folder}-copy` });
  const { name } = reopened.house.settings;
  await reopened.close();
  if (name !== SAVED_NAME) throw new Error('What was saved did not come back.');
  return 'saved, and read back from a copy';
}

async function checkWorker({ workers }: Host, options: HostOptions): Promise<string> {
  // With the built-in list, since a word file need not hold a single word for these tiles.
  const list = builtInList(options.language ?? 'english');
  const grid = await workers.run('lay-out-hand', list, { faces: HAND }, DEADLINE_MS);
  if (!grid.ok) throw new Error(grid.refusal.code === 'crashed' ? grid.refusal.why : 'The worker gave no answer.');
  if (grid.value?.length !== HAND.length) throw new Error('The worker did not lay out every tile.');
  return `laid out ${HAND.length} tiles`;
}

async function checkPage({ url }: Host): Promise<string> {
  const page = await download(url);
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].flatMap(([, path]) => path ?? []);
  if (!files.some((path) => path.endsWith('.js'))) throw new Error('The page names no script.');
  await Promise.all(files.map((path) => download(new URL(path, url).href)));
  return `served, with the ${files.length} files that it names`;
}

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  return response.text();
}
