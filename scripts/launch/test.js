import { spawn } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { canRun, findBrowser, onPath } from './browser.js';
import { attempt, getReady, ROOT, stop } from './steps.js';

const CHECKS = ['lint', 'check'];
const TESTS = ['test:unit', 'test:browser'];

/** The checks run beside the tests, mostly on the processor time that those leave while they wait. */
const CHECK_NICENESS = 8;

/** The compiler makes much short-lived garbage. With Node's small default, it spends its time on collections. */
const CHECK_NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=128`;

/** @param {import('node:child_process').ChildProcess} child @returns {Promise<boolean>} */
function passes(child) {
  return new Promise((resolve) => child.on('close', (status) => resolve(status === 0)));
}

/**
 * Its output is printed in one piece at its end, so that it is not mixed with the tests'.
 * @param {string} step
 */
async function runCheck(step) {
  const env = { ...process.env, NODE_OPTIONS: CHECK_NODE_OPTIONS };
  const child = spawn(`npm run ${step}`, { cwd: ROOT, shell: true, env });
  if (child.pid !== undefined) setPriority(child.pid, Math.max(getPriority(), CHECK_NICENESS));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const passed = await passes(child);
  process.stdout.write(output);
  return passed ? [] : [step];
}

/** One after another, as far as the first that fails. */
async function runTests() {
  for (const step of TESTS) {
    if (!(await passes(spawn(`npm run ${step}`, { cwd: ROOT, shell: true, stdio: 'inherit' })))) return [step];
  }
  return [];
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
const failed = (await Promise.all([...CHECKS.map(runCheck), runTests()])).flat();
if (failed.length > 0) stop(`Failed: ${failed.map((step) => `npm run ${step}`).join(', ')}`);
