import { spawn } from 'node:child_process';
import { canRun, findBrowser, onPath } from './browser.js';
import { attempt, getReady, ROOT, stop } from './steps.js';

/** Each of these keeps one processor busy, so they run side by side. */
const CHECKS = ['lint', 'check'];
const TESTS = ['test:unit', 'test:browser'];

/** @param {string} step @returns {Promise<boolean>} */
function passes(step) {
  const run = spawn(`npm run ${step}`, { cwd: ROOT, shell: true, stdio: 'inherit' });
  return new Promise((resolve) => run.on('close', (status) => resolve(status === 0)));
}

/** @param {readonly string[]} steps */
async function runTogether(steps) {
  const passed = await Promise.all(steps.map(passes));
  const failed = steps.filter((_, index) => !passed[index]);
  if (failed.length > 0) stop(`Failed: ${failed.map((step) => `npm run ${step}`).join(', ')}`);
}

async function haveBrowser() {
  const { chromium } = await import('@playwright/test');
  const found = () => canRun(findBrowser() ?? chromium.executablePath());
  if (found()) return true;
  if (process.env.TILEHOUSE_BROWSER) return false;

  console.error('No browser was found for the tests. Installing one…');
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    attempt('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell');
  }
  return found() || (attempt('npx playwright install --no-shell chromium') && found());
}

getReady();
if (!(await haveBrowser())) {
  stop(
    'The browser tests need Chromium, Chrome or Edge. Install one (on Debian: sudo apt-get install chromium), ' +
      'or set TILEHOUSE_BROWSER to the full path of its program, and run npm test again.',
  );
}
await runTogether(CHECKS);
for (const step of TESTS) await runTogether([step]);
