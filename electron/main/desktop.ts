import { Command } from 'commander';
import { app, BrowserWindow, dialog } from 'electron';
import { withHouseFlags, type HouseFlags } from '../cli/house-flags.ts';
import { tell } from '../cli/output.ts';
import { startHost } from '../host/host.ts';
import { messageOf } from '../host/trouble.ts';

async function open(): Promise<void> {
  const flags = withHouseFlags(new Command()).allowUnknownOption().parse().opts<HouseFlags>();
  const host = await startHost({ ...flags, open: false, tell });
  const window = new BrowserWindow({
    width: 1280,
    height: 840,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  await window.loadURL(host.ownerUrl);
}

app.on('window-all-closed', () => app.quit());

// Never awaited at the top level: an ES module that does so hangs with no window.
app
  .whenReady()
  .then(open)
  .catch((error: unknown) => {
    dialog.showErrorBox('Tilehouse cannot start', messageOf(error));
    app.exit(1);
  });
