import { findElectron } from '../../electron/cli/desktop/electron-binary.ts';
import { hasDisplay, sandboxCure } from '../../electron/cli/desktop/requirements.ts';
import { attempt, getReady, stop } from '../../scripts/launch/steps.js';

const electron =
  findElectron() ??
  stop("Electron's binary is absent, so the desktop test cannot run. To get it: npx install-electron");
if (!hasDisplay()) stop('There is no display, so the desktop test cannot run. Try: xvfb-run -a npm run test:desktop');
const cure = sandboxCure(electron);
if (cure !== undefined) stop(`Electron's sandbox cannot start, and the desktop test needs it. To mend it:\n${cure}`);

getReady();
process.exitCode = attempt('npx playwright test --config e2e/desktop') ? 0 : 1;
