import type { Command } from 'commander';
import { findElectron, hasDisplay, runElectron } from '../electron-binary.ts';
import { withHouseFlags, type HouseFlags } from '../house-flags.ts';
import { tell } from '../output.ts';
import { serve } from './serve.ts';

interface LaunchFlags extends HouseFlags {
  readonly browser?: boolean;
}

/** `tilehouse` with no command opens the desktop window, or the same app in a browser where it cannot. */
export function launchByDefault(program: Command): void {
  withHouseFlags(program).option('--browser', 'use the browser and not the desktop window').action(launch);
}

async function launch(flags: LaunchFlags): Promise<void> {
  if (!hasDisplay()) {
    if (!flags.browser) tell('There is no display here, so Tilehouse is served to the browser.');
  } else if (!flags.browser) {
    const electron = findElectron();
    if (electron && (await runElectron(electron, process.argv.slice(2)))) return;
    tell(`Electron ${electron ? 'did not start' : 'is not installed'} here, so Tilehouse is served to the browser.`);
  }

  const { ownerUrl } = await serve(flags, false);
  if (!hasDisplay()) return;
  const { default: open } = await import('open');
  await open(ownerUrl).catch(() => tell('No browser could be opened. Open the link above.'));
}
