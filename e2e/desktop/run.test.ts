import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../electron/host/system/paths.ts';
import { HEADLESS } from '../harness/cli.ts';

test('without Electron the desktop test says so, and fails', () => {
  const options = { cwd: PACKAGE_ROOT, env: HEADLESS, encoding: 'utf8', shell: true } as const;
  expect(spawnSync('npm run --silent test:desktop', options)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining("Electron's binary is absent"),
  });
});
