import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BUILT_CLI, TILEHOUSE_ENV, jsonLines, linksOf, ON_LOOPBACK } from '../../../e2e/harness/cli.ts';
import { newFolder } from '../../../e2e/harness/fixtures.ts';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';

/** With a display if `electron` is given: the script that stands in for its program, or `null` for none. */
function launch(flags: readonly string[], electron?: string | null, unshare?: string, folder = newFolder()) {
  const script = (name: string, body: string) =>
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  if (electron) script('electron', electron);
  if (unshare) script('unshare', unshare);
  const desktop = { DISPLAY: ':99', ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: '1' };
  // With nothing on the path, no browser can be opened.
  const env = { ...TILEHOUSE_ENV, ...(electron !== undefined && desktop), PATH: folder, BROWSER: '' };
  const child = spawn(process.execPath, [BUILT_CLI, ...flags], { env });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, ended, folder };
}

// Elsewhere there is always a display, and the stand-ins would not run.
describe.runIf(process.platform === 'linux')('tilehouse', () => {
  const served = ', so Tilehouse is served to the browser.\n';
  const couldNotRun = (why: string) => `Electron could not run here (${why})${served}`;

  test.each([
    { when: 'with no display', flags: [], electron: undefined, says: `There is no display here${served}` },
    { when: 'with no Electron', flags: [], electron: null, says: `Electron is not installed here${served}` },
    { when: 'if a library is missing', flags: [], electron: 'exit 127', says: couldNotRun('exit code 127') },
    { when: 'if the display is dead', flags: [], electron: 'exit 1', says: couldNotRun('exit code 1') },
    { when: 'if Electron crashes', flags: [], electron: 'kill -KILL $$', says: couldNotRun('SIGKILL') },
    { when: 'if asked to', flags: ['--browser'], electron: 'exit 0', says: '' },
  ])('serves the browser $when', async ({ flags, electron, says }) => {
    const { child, ended } = launch([...ON_LOOPBACK, '--data', newFolder(), ...flags], electron);
    expect((await fetch((await linksOf(child)).url)).status).toBe(200);
    child.kill('SIGINT');
    expect(await ended).toEqual({ code: 0, stderr: says });
  });

  const ECHO = 'printf "%s|" "$ELECTRON_RUN_AS_NODE" "$@"';

  test.each([
    { flags: ['--name', 'The Den'], unshare: 'exit 0', code: 0 },
    { flags: ['--no-sandbox'], unshare: 'exit 1', code: 0 },
    { flags: ['--self-test'], unshare: 'exit 0', code: 1 },
  ])('hands Electron the app and just $flags, and ends as it does', async ({ flags, unshare, code }) => {
    const { child, ended } = launch(flags, `${ECHO}; exit ${code}`, unshare);
    expect(await text(child.stdout)).toBe(`|${PACKAGE_ROOT}|${flags.join('|')}|`);
    expect(await ended).toEqual({ code, stderr: '' });
  });

  test('where the sandbox cannot start, it leaves Electron alone, serves the browser, and gives the cure', async () => {
    const { child, ended, folder } = launch([...ON_LOOPBACK, '--data', newFolder()], 'echo ran >&2', 'exit 1');
    expect((await fetch((await linksOf(child)).url)).status).toBe(200);
    child.kill('SIGINT');
    expect((await ended).stderr.split('\n')).toEqual([
      `This system does not let Electron's sandbox start${served.trimEnd()}`,
      expect.stringContaining('run these two commands'),
      `  sudo chown root:root '${folder}/chrome-sandbox'`,
      `  sudo chmod 4755 '${folder}/chrome-sandbox'`,
      expect.stringContaining('--no-sandbox'),
      '',
    ]);
  });

  test.runIf(process.getuid?.() === 0)('once that cure is made, it runs Electron', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'chrome-sandbox'), '', { mode: 0o4755 });
    const { child, ended } = launch([], ECHO, 'exit 1', folder);
    expect([await text(child.stdout), (await ended).stderr]).toEqual([`|${PACKAGE_ROOT}|`, '']);
  });

  test('passes a signal on to Electron, and serves nothing afterwards', async () => {
    const { child, ended } = launch([...ON_LOOPBACK, '--data', newFolder()], 'echo up; exec /bin/sleep 100');
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect(await ended).toEqual({ code: 0, stderr: '' });
  });

  test('--self-test without Electron checks all but the window, and says so', async () => {
    const { child, ended } = launch(['--self-test', '--json']);
    expect(jsonLines(await text(child.stdout))).toMatchObject(
      ['store', 'worker', 'page'].map((check) => ({ check, ok: true })),
    );
    expect(await ended).toEqual({ code: 0, stderr: 'There is no display here, so the window is not checked.\n' });
  });

  test('--self-test says what failed, and exits with 1', async () => {
    const { child, ended } = launch(['--self-test', '--browser', '--words', 'no-such-file.txt']);
    expect(await text(child.stdout)).toMatch(/^FAILED {2}store: .*no-such-file\.txt/);
    expect(await ended).toEqual({ code: 1, stderr: '' });
  });
});
