import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PACKAGE_ROOT } from '../host/built-files.ts';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}

/** The path of Electron's program, if it can be had. Its package fetches it on first use. */
export function findElectron(): string | undefined {
  // In a process of its own, because the package prints a stack trace when it fails.
  const asked = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  });
  const path = asked.status === 0 ? asked.stdout.trim().split('\n').at(-1) : undefined;
  return path !== undefined && existsSync(path) ? path : undefined;
}

/** Runs the desktop app to its end. False if Electron itself could not run, as when a system library is missing. */
export function runElectron(path: string, flags: readonly string[]): Promise<boolean> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const child = spawn(path, [PACKAGE_ROOT, ...flags], { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal));

  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.on('exit', (code, signal) => {
      const ran = code === null ? signal === 'SIGINT' || signal === 'SIGTERM' : code < 126;
      if (ran) process.exitCode = code ?? 0;
      resolve(ran);
    });
  });
}
