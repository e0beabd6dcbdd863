import { Command } from 'commander';
import { app, dialog } from 'electron';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { selfTest, selfTestLines } from '../cli/commands/self-test.ts';
import { withLaunchFlags, type LaunchFlags } from '../cli/terminal/options.ts';
import { EXIT, printMessage } from '../cli/terminal/stdio.ts';
import { dataFolderOf, startHost, type Host } from '../host/host.ts';
import { toOpenError } from '../host/store/database.ts';
import { messageOf, UserError } from '../host/system/errors.ts';
import { guardQuitting, managePower } from './lifecycle.ts';
import { showMenu } from './menu.ts';
import { onLanguageChange, readLanguage, t } from './messages.ts';
import { queueOpenedFiles } from './opened-files.ts';
import { DISPLAY_PATH, openSandboxedWindow, Windows } from './windows.ts';

const DISPLAY_POLL_MS = 100;

/** It takes no lock and leaves the owner's profile alone, so it can run beside the real app. */
async function selfTestWithWindow(flags: LaunchFlags): Promise<void> {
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

/** Where user namespaces are restricted, an AppImage's own launcher adds `--no-sandbox` without a word. */
async function mayRunAsStarted(): Promise<boolean> {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: t('Open Tilehouse without its sandbox?'),
    detail: t(
      'The sandbox keeps the window away from your files. Some systems, such as Ubuntu, do not let an AppImage use it. Install the .deb package to keep that protection.',
    ),
    buttons: [t('Quit'), t('Open Without the Sandbox')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

function giveUp(error: unknown): void {
  printMessage(`tilehouse: ${messageOf(error)}`);
  dialog.showErrorBox(t('Tilehouse cannot start'), error instanceof UserError ? error.describe(t) : messageOf(error));
  app.exit(EXIT.refused);
}

async function openHouse(flags: LaunchFlags): Promise<void> {
  // The window's storage holds the owner's token, so it lives with its house. The lock is one to each such folder.
  const folder = dataFolderOf(flags);
  const profile = resolve(folder, 'desktop');
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw toOpenError(error, folder, 'save');
  }
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    printMessage('Tilehouse is open already.');
    return app.exit(EXIT.done);
  }

  const openFilesIn = queueOpenedFiles();
  await app.whenReady();
  await readLanguage();
  if (!(await mayRunAsStarted())) return app.exit(EXIT.done);
  const host = await startHost({ ...flags, open: false, log: printMessage, selfTest: selfTestLines });
  app.on('render-process-gone', (...[, , { reason }]) => {
    host.log.write(`A window's page ended: ${reason}.`);
    if (reason === 'launch-failed') giveUp(new UserError((t) => t('The window could not be started.')));
  });
  const windows = new Windows(host.ownerUrl);
  showMenu(windows);
  onLanguageChange(() => {
    showMenu(windows);
    windows.reloadDisplay();
  });
  app.on('second-instance', () => windows.raise());
  app.on('activate', () => windows.raise());
  openFilesIn({ host, windows });
  managePower(host, windows);
  guardQuitting(host, windows.main);
}

// Chromium's own switches are among the arguments.
const flags = withLaunchFlags(new Command()).allowUnknownOption().allowExcessArguments().parse().opts<LaunchFlags>();

// Never awaited at the top level: Electron is not ready until this module has loaded, so it would hang with no window.
(flags.selfTest ? selfTestWithWindow(flags) : openHouse(flags)).catch(giveUp);
