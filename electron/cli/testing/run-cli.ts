import { spawnSync } from 'node:child_process';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';
import { BUILT_CLI, jsonLines } from './built-cli.ts';

/** Runs the command line as a user would, and waits for it. */
export function runCli(args: readonly string[], input = '') {
  const options = { cwd: PACKAGE_ROOT, encoding: 'utf8', input } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args], options);
  return { status, stdout, stderr, json: args.includes('--json') ? jsonLines(stdout) : [] };
}
