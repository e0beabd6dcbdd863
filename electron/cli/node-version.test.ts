import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BUILT_CLI } from '../../e2e/harness/cli.ts';
import manifest from '../../package.json' with { type: 'json' };

function versionOn(node: string) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', pretend, BUILT_CLI, '--version']);
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

test.each(['18.20.5', '20.18.3', '21.7.3', '22.11.0'])('Node %s is told that it is too old', (node) => {
  expect(versionOn(node)).toEqual({
    status: 1,
    stdout: '',
    stderr: `Tilehouse needs Node 20.19, or 22.12 or later, and this is ${node}. Get a newer one from https://nodejs.org.\n`,
  });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s will do', (node) => {
  expect(versionOn(node)).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});
