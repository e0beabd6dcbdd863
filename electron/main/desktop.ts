import { Command } from 'commander';
import { app, dialog, Menu } from 'electron';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { withLaunchFlags, type LaunchFlags } from '../cli/house-flags.ts';
import { EXIT, tell } from '../cli/output.ts';
import { dataFolderOf, startHost } from '../host/host.ts';
import { messageOf } from '../host/trouble.ts';
import { menuOf } from './menu.ts';
import { takeFiles } from './opened-files.ts';
import { followPower } from './power.ts';
import { guardQuitting } from './quitting.ts';
import { selfTestWithWindow } from './window-check.ts';
import { Windows } from './windows.ts';

async function openHouse(flags: LaunchFlags): Promise<void> {
  // The window's storage holds the owner's token, so it lives with its house. The lock is one to each such folder.
  const profile = resolve(dataFolderOf(flags), 'desktop');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    tell('Tilehouse is open already.');
    return app.exit(EXIT.done);
  }

  const openFilesIn = takeFiles();
  await app.whenReady();
  const host = await startHost({ ...flags, open: false, tell });
  const windows = new Windows(host.ownerUrl);
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuOf(windows)));
  app.on('second-instance', () => windows.raise());
  app.on('activate', () => windows.raise());
  openFilesIn({ host, windows });
  followPower(host, windows);
  guardQuitting(host, windows.main);
}

// Chromium's own switches are among the arguments.
const flags = withLaunchFlags(new Command()).allowUnknownOption().allowExcessArguments().parse().opts<LaunchFlags>();

// Never awaited at the top level: Electron is not ready until this module has loaded, so it would hang with no window.
(flags.selfTest ? selfTestWithWindow(flags) : openHouse(flags)).catch((error: unknown) => {
  tell(`tilehouse: ${messageOf(error)}`);
  dialog.showErrorBox('Tilehouse cannot start', messageOf(error));
  app.exit(EXIT.refused);
});
