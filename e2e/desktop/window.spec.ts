import { _electron as electron, expect, test, type ElectronApplication } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findElectron } from '../../electron/cli/desktop/electron-binary.ts';
import { PACKAGE_ROOT } from '../../electron/host/system/paths.ts';
import { tour } from '../harness/browser/desktop-tour.ts';

test('the real window opens, plays, shows the display, opens a record, quits and resumes', async () => {
  const executablePath = findElectron()!;
  // With no --port, as a user starts it: the window's token is kept for its address, so the port must come back too.
  const flags = ['--host', '127.0.0.1', '--no-mdns', '--seed', '1', '--data', test.info().outputPath('house')];
  const env = Object.fromEntries(
    Object.entries(process.env).filter((entry): entry is [string, string] => entry[0] !== 'ELECTRON_RUN_AS_NODE'),
  );
  let app: ElectronApplication | undefined;

  async function quit(): Promise<void> {
    await app?.close();
    app = undefined;
  }

  try {
    await tour({
      async open() {
        // Left to itself, Playwright turns the sandbox off.
        app = await electron.launch({ executablePath, args: [PACKAGE_ROOT, ...flags], env, chromiumSandbox: true });
        expect(await app.evaluate(({ app }) => app.commandLine.hasSwitch('no-sandbox'))).toBe(false);
        return app.firstWindow();
      },
      // As a double click does on Windows and Linux: a second start hands the file to the first, and ends.
      async openRecord(_, path) {
        const second = spawn(executablePath, [PACKAGE_ROOT, ...flags, path], { env, stdio: 'inherit' });
        expect(await once(second, 'exit')).toEqual([0, null]);
      },
      quit,
    });
  } finally {
    await quit();
  }
});
