import { canRun, findBrowser, onPath } from './browser.js';
import { attempt, getReady, stop } from './steps.js';

const STEPS = ['lint', 'check', 'test:unit', 'test:browser'];

async function haveBrowser() {
  const { chromium } = await import('@playwright/test');
  const found = () => canRun(findBrowser() ?? chromium.executablePath());
  if (found()) return true;
  if (process.env.TILEHOUSE_BROWSER) return false;

  console.error('No browser was found for the tests. Installing one…');
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    attempt('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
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
for (const step of STEPS) if (!attempt(`npm run ${step}`)) stop(`Failed: npm run ${step}`);
