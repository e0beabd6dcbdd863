import { Command } from 'commander';
import { app, dialog, Menu } from 'electron';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { withLaunchFlags, type LaunchFlags } from '../cli/house-flags.ts';
import { EXIT, printMessage } from '../cli/output.ts';
import { dataFolderOf, startHost } from '../host/host.ts';
import { messageOf } from '../host/system/errors.ts';
import { menuOf } from './menu.ts';
import { queueOpenedFiles } from './opened-files.ts';
import { managePower } from './power.ts';
import { guardQuitting } from './quitting.ts';
import { selfTestWithWindow } from './window-check.ts';
import { Windows } from './windows.ts';

async function openHouse(flags: LaunchFlags): Promise<void> {
  // The window's storage holds the owner's token, so it lives with its house. The lock is one to each such folder.
  const profile = resolve(dataFolderOf(flags), 'desktop');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    printMessage('Tilehouse is open already.');
    return app.exit(EXIT.done);
  }

  const openFilesIn = queueOpenedFiles();
  await app.whenReady();
  const host = await startHost({ ...flags, open: false, tell: printMessage });
  const windows = new Windows(host.ownerUrl);
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuOf(windows)));
  app.on('second-instance', () => windows.raise());
  app.on('activate', () => windows.raise());
  openFilesIn({ host, windows });
  managePower(host, windows);
  guardQuitting(host, windows.main);
}

// Chromium's own switches are among the arguments.
const flags = withLaunchFlags(new Command()).allowUnknownOption().allowExcessArguments().parse().opts<LaunchFlags>();

// Never awaited at the top level: Electron is not ready until this module has loaded, so it would hang with no window.
(flags.selfTest ? selfTestWithWindow(flags) : openHouse(flags)).catch((error: unknown) => {
  printMessage(`tilehouse: ${messageOf(error)}`);
  dialog.showErrorBox('Tilehouse cannot start', messageOf(error));
  app.exit(EXIT.refused);
});
