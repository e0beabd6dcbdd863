import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';
import type { LaunchFlags } from '../terminal/options.ts';
import { printMessage } from '../terminal/stdio.ts';
import { serve } from './serve.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000;

/** From here up, an exit code is the system's way of saying that the program could not be run. */
const CANNOT_RUN = 126;

/** `tilehouse` with no command opens the desktop window, or the same app in a browser where it cannot. */
export async function launch(flags: LaunchFlags): Promise<void> {
  if (!flags.browser) {
    const failure = await runDesktop();
    if (failure === undefined) return;
    const instead = flags.selfTest ? 'the window is not checked' : 'Tilehouse is served to the browser';
    printMessage(`${failure}, so ${instead}.`);
  }

  if (flags.selfTest) {
    const { selfTest } = await import('./self-test.ts');
    process.exitCode = await selfTest(flags);
    return;
  }

  const { ownerUrl } = await serve(flags, false);
  if (!hasDisplay()) return;
  const { default: open } = await import('open');
  await open(ownerUrl).catch(() => printMessage('No browser could be opened. Open the link above.'));
}

/** Runs the desktop app to its end, or says why it cannot. */
async function runDesktop(): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display here';
  const electron = findElectron();
  if (electron === undefined) return 'Electron is not installed here';
  const exitCode = await runElectron(electron, process.argv.slice(2));
  if (exitCode === undefined) return 'Electron could not run here';
  process.exitCode = exitCode;
  return undefined;
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || [process.env.DISPLAY, process.env.WAYLAND_DISPLAY].some(Boolean);
}

/** The path of Electron's program, if it can be had. Its package fetches it on first use. */
function findElectron(): string | undefined {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write('Getting Electron ready. The first time, it is downloaded.');
  // In a process of its own, because the package prints a stack trace when it fails.
  const result = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (stderr.isTTY) {
    stderr.clearLine(0);
    stderr.cursorTo(0);
  }
  const path = result.status === 0 ? result.stdout.trim().split('\n').at(-1) : undefined;
  return path !== undefined && existsSync(path) ? path : undefined;
}

/** Runs the desktop app to its end. Returns no exit code if Electron could not run, as when a system library is missing. */
function runElectron(path: string, flags: readonly string[]): Promise<number | undefined> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const child = spawn(path, [PACKAGE_ROOT, ...flags], { stdio: 'inherit', env });

  return new Promise<number | undefined>((resolve) => {
    child.on('error', () => resolve(undefined));
    child.on('exit', (code, signal) => {
      if (code !== null) resolve(code < CANNOT_RUN ? code : undefined);
      else resolve(child.killed || SIGNALS.some((stop) => stop === signal) ? 0 : undefined);
    });
  }).finally(() => {
    for (const signal of SIGNALS) process.off(signal, forward);
  });
}
