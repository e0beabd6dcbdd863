import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { percentile } from '../../../e2e/harness/figures.ts';
import { isInstalled } from '../../../e2e/harness/network-lab.ts';
import { CannotRun } from '../part.ts';

export const COMMIT_MS = 6;

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** The environment in which a program's commits take at least `COMMIT_MS`, however quick the disk is. */
export function slowDisk(): NodeJS.ProcessEnv {
  if (process.platform !== 'linux' || !isInstalled('cc')) throw new CannotRun('needs Linux and a C compiler');
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-slow-disk-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const library = join(folder, 'slow-disk.so');
  execFileSync('cc', ['-shared', '-fPIC', `-DFLUSH_MS=${COMMIT_MS}`, '-o', library, beside('slow-disk.c'), '-ldl']);
  return { LD_PRELOAD: library };
}

/** The median, as the real store finds it in a process with this environment. */
export function commitMs(env: NodeJS.ProcessEnv): number {
  const module = new URL('../../bench/commits.ts', import.meta.url).href;
  const script = `import { commitTimes } from '${module}'; console.log(JSON.stringify(commitTimes()));`;
  const times = execFileSync(process.execPath, ['--import', 'tsx', '--input-type', 'module', '--eval', script], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return percentile(JSON.parse(times), 0.5);
}
