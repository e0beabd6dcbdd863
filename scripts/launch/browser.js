import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell builds no window round each page, and so takes the tests through sooner. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** @param {string} path */
export function canRun(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(canRun);
}

/** A Chromium of this machine's, for the tests: the one that TILEHOUSE_BROWSER names, or else the first to be found. */
export function findBrowser() {
  return process.env.TILEHOUSE_BROWSER || (NAMES.map(onPath).find(Boolean) ?? USUAL_PLACES.find(canRun));
}
