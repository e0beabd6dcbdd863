import { app, dialog, powerMonitor, powerSaveBlocker, type BrowserWindow } from 'electron';
import type { Host } from '../host/host.ts';
import { plural, t } from './messages.ts';
import type { Windows } from './windows.ts';

/** No system sleeps after less than a minute of idleness. */
const ACTIVITY_POLL_MS = 1_000;

const BUTTONS = { stay: 0, quit: 1 };

/** Keeps the machine awake for as long as the house needs it, and tells the house when it sleeps all the same. */
export function managePower(host: Host, windows: Windows): void {
  const keepRunning = blocker('prevent-app-suspension');
  const keepDisplayOn = blocker('prevent-display-sleep');
  setInterval(() => {
    const { gamesUnderWay, displays } = host.house.activity();
    // A display on another device needs this machine, but not its screen.
    keepRunning(gamesUnderWay + displays > 0);
    keepDisplayOn(windows.displayIsOpen);
  }, ACTIVITY_POLL_MS);

  powerMonitor.on('suspend', () => host.house.suspend());
  powerMonitor.on('resume', () => void host.resume());
}

function blocker(type: Parameters<typeof powerSaveBlocker.start>[0]): (wanted: boolean) => void {
  let id: number | undefined;
  return (wanted) => {
    if (wanted) {
      id ??= powerSaveBlocker.start(type);
    } else if (id !== undefined) {
      powerSaveBlocker.stop(id);
      id = undefined;
    }
  };
}

/**
 * Closing the main window quits, and quitting asks first if guests are playing.
 * Nothing here saves anything, which is as well: no quit event fires when Windows shuts down.
 */
export function guardQuitting(host: Host, main: BrowserWindow): void {
  let state: 'running' | 'asking' | 'quitting' = 'running';
  const quitNow = (): void => {
    state = 'quitting';
    app.quit();
  };

  main.on('close', (event) => {
    if (state === 'quitting') return;
    event.preventDefault();
    setImmediate(() => app.quit());
  });

  app.on('before-quit', (event) => {
    if (state === 'quitting') return;
    if (state === 'asking') return event.preventDefault();
    const { guestsPlaying } = host.house.activity();
    state = guestsPlaying > 0 ? 'asking' : 'quitting';
    if (state === 'quitting') return;
    event.preventDefault();
    void wantsToQuit(main, guestsPlaying).then((quit) => {
      if (quit) quitNow();
      else if (state === 'asking') state = 'running';
    });
  });

  // Long enough to withdraw the mDNS announcement, so that other houses drop this one from their lists at once.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });

  // These come from the system or a terminal, where nobody may be looking at the window.
  powerMonitor.on('shutdown', quitNow);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, quitNow);
}

/** Not the blocking dialog: the house runs on this thread, and the guests play on while the owner thinks. */
async function wantsToQuit(main: BrowserWindow, guests: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(main, {
    type: 'question',
    message: plural(guests, 'A guest is still playing. Quit anyway?', '{count} guests are still playing. Quit anyway?'),
    detail: t('Every move is saved. Their games will wait until you open Tilehouse again.'),
    buttons: [t('Keep Playing'), t('Quit')],
    defaultId: BUTTONS.stay,
    cancelId: BUTTONS.stay,
  });
  return response === BUTTONS.quit;
}
