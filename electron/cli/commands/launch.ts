import type { Command } from 'commander';
import { findElectron, hasDisplay, runElectron } from '../electron-binary.ts';
import { withLaunchFlags, type LaunchFlags } from '../house-flags.ts';
import { printMessage } from '../output.ts';
import { serve } from './serve.ts';

/** `tilehouse` with no command opens the desktop window, or the same app in a browser where it cannot. */
export function launchByDefault(program: Command): void {
  withLaunchFlags(program).action(launch);
}

async function launch(flags: LaunchFlags): Promise<void> {
  if (!flags.browser) {
    const obstacle = await runDesktop();
    if (obstacle === undefined) return;
    printMessage(
      `${obstacle}, so ${flags.selfTest ? 'the window is not checked' : 'Tilehouse is served to the browser'}.`,
    );
  }

  if (flags.selfTest) {
    const { selfTest } = await import('../self-test.ts');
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
