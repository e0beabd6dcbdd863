import { spawnSync } from 'node:child_process';
import { PACKAGE_ROOT } from '../../host/built-files.ts';

/** Runs the command line from source, as a user would, and waits for it. */
export function runCli(args: readonly string[], input = '') {
  const command = ['--import', 'tsx', 'electron/cli/cli.ts', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
    input,
  });
  const lines = stdout.split('\n').filter((line) => line !== '');
  return { status, stdout, stderr, json: args.includes('--json') ? lines.map((line) => JSON.parse(line)) : [] };
}
