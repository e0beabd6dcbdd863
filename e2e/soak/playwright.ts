// The parts of the soak that are browser tests.
import type { JSONReport, JSONReportSpec, JSONReportSuite } from '@playwright/test/reporter';
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../scripts/launch/steps.js';
import { CannotRun, type Part } from './part.ts';

const PLAYWRIGHT = createRequire(import.meta.url).resolve('@playwright/test/cli');

/** Every browser test but that of bad Wi-Fi, long ones included. Their deals have seeds of their own. */
export const soakGames: Part = async ({ seed }) => {
  const report = await runPlaywright(['--grep-invert', 'bad-wifi'], seed);
  const failures = specsIn(report.suites).flatMap(({ title, tests }) =>
    tests
      .flatMap(({ results }) => results)
      .flatMap(({ errors }) => errors.map(({ message }) => `${title}\n${message}`)),
  );
  const errors = [...report.errors.map(({ message }) => message), ...failures];
  if (errors.length > 0 || report.stats.unexpected > 0) throw new Error(errors.join('\n'));
  return [{ name: 'Browser tests passed', value: report.stats.expected, unit: '' }];
};

/** The browser test of bad Wi-Fi. The seed sets the deals and when the cuts come, but not which packets go. */
export const soakWifi: Part = async ({ seed }) => {
  const report = await runPlaywright(['bad-wifi'], seed);
  const result = specsIn(report.suites)[0]?.tests[0]?.results[0];
  const notes = (wanted: string) =>
    (result?.annotations ?? []).flatMap(({ type, description = '' }) => (type === wanted ? description : []));
  if (result?.status === 'skipped') throw new CannotRun(notes('skip').join());
  if (result?.status !== 'passed') throw new Error((result ?? report).errors.map(({ message }) => message).join('\n'));
  return notes('figure').map((figure) => JSON.parse(figure));
};

function specsIn(suites: readonly JSONReportSuite[] = []): JSONReportSpec[] {
  return suites.flatMap((suite) => [...suite.specs, ...specsIn(suite.suites)]);
}

async function runPlaywright(filter: readonly string[], seed: number): Promise<JSONReport> {
  const runner = spawn(process.execPath, [PLAYWRIGHT, 'test', ...filter, '--reporter', 'json'], {
    cwd: ROOT,
    env: { ...process.env, TILEHOUSE_SOAK_SEED: String(seed) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // On this signal it closes its browsers and the lab.
  process.on('exit', () => runner.kill('SIGINT'));
  return JSON.parse(await text(runner.stdout));
}
