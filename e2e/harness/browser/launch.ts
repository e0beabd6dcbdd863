import { findBrowser } from '../../../scripts/launch/browser.js';
import { WIFI_NAME } from '../host-process.ts';

export const launchOptions = {
  executablePath: findBrowser(),
  channel: 'chromium',
  // Without a graphics card, plain software drawing is several times quicker than an emulated one.
  args: [
    '--disable-gpu',
    `--host-resolver-rules=MAP ${WIFI_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.77.*`,
  ],
};
