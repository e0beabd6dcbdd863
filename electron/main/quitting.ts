import { app, dialog, powerMonitor, type BrowserWindow } from 'electron';
import type { Host } from '../host/host.ts';

const BUTTONS = { stay: 0, quit: 1 };

/**
 * Closing the main window quits, and quitting asks first if guests are playing.
 * Nothing here saves anything, which is as well: no quit event fires when Windows shuts down.
 */
export function guardQuitting(host: Host, main: BrowserWindow): void {
  let state: 'running' | 'asking' | 'leaving' = 'running';
  const leave = (): void => {
    state = 'leaving';
    app.quit();
  };

  main.on('close', (event) => {
    if (state === 'leaving') return;
    event.preventDefault();
    setImmediate(() => app.quit());
  });

  app.on('before-quit', (event) => {
    if (state === 'leaving') return;
    if (state === 'asking') return event.preventDefault();
    const { guestsPlaying } = host.house.activity();
    state = guestsPlaying > 0 ? 'asking' : 'leaving';
    if (state === 'leaving') return;
    event.preventDefault();
    void wantsToQuit(main, guestsPlaying).then((quit) => {
      if (quit) leave();
      else if (state === 'asking') state = 'running';
    });
  });

  // Long enough to say goodbye to the network, so that this house leaves the neighbours' lists at once.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });

  // These come from the system or a terminal, where nobody may be looking at the window.
  powerMonitor.on('shutdown', leave);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, leave);
}

/** Not the blocking dialog: the house runs on this thread, and the guests play on while the owner thinks. */
async function wantsToQuit(main: BrowserWindow, guests: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(main, {
    type: 'question',
    message: `${guests === 1 ? 'A guest is' : `${guests} guests are`} still playing. Quit anyway?`,
    detail: 'Every move is saved. Their games will wait until you open Tilehouse again.',
    buttons: ['Keep Playing', 'Quit'],
    defaultId: BUTTONS.stay,
    cancelId: BUTTONS.stay,
  });
  return response === BUTTONS.quit;
}
