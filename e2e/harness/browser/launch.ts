import { findBrowser } from '../../../scripts/launch/browser.js';
import { WIFI_NAME } from '../host-process.ts';

/** Set only by `npm run soak`, which runs the long tests and steps too. */
export const SOAK_SEED = process.env.TILEHOUSE_SOAK_SEED;

export const launchOptions = {
  executablePath: findBrowser(),
  channel: 'chromium',
  // Without a graphics card, plain software drawing is several times quicker than an emulated one.
  args: [
    '--disable-gpu',
    `--host-resolver-rules=MAP ${WIFI_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.77.*`,
  ],
};
