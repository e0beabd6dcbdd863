import { app } from 'electron';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LaunchFlags } from '../cli/house-flags.ts';
import { selfTest } from '../cli/self-test.ts';
import type { Host } from '../host/host.ts';
import { DISPLAY_PATH, openSandboxedWindow } from './locked-window.ts';

const DISPLAY_POLL_MS = 100;

/** It takes no lock and leaves the owner's profile alone, so it can run beside the real app. */
export async function selfTestWithWindow(flags: LaunchFlags): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), 'tilehouse-profile-'));
  app.setPath('userData', profile);
  await app.whenReady();
  const exitCode = await selfTest(flags, { window: checkWindow });
  // Windows does not let go of a file that Chromium still has open.
  await rm(profile, { recursive: true, force: true }).catch(() => undefined);
  app.exit(exitCode);
}

/** The house counts a display only once the page has loaded, run, opened its socket and been let in. */
async function checkWindow({ ownerUrl, house }: Host): Promise<string> {
  const url = new URL(ownerUrl);
  url.pathname = DISPLAY_PATH;
  openSandboxedWindow(url.href, { show: false });
  while (house.activity().displays === 0) await sleep(DISPLAY_POLL_MS);
  return 'loaded the page, which reached the house';
}
