import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../../electron/host/system/paths.ts';
import { TILEHOUSE_ENV, ON_LOOPBACK } from '../cli.ts';
import { newFolder } from '../fixtures.ts';
import type { Machine } from '../network-lab.ts';

const FAKE_PROGRAM = fileURLToPath(new URL('fake-program.js', import.meta.url));

type FakeElectron = typeof import('./fake-electron.js');

interface ShellOptions {
  /** What the fake's `state` begins with. */
  readonly state?: object;
  readonly flags?: readonly string[];
  readonly data?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Without one, the house is confined to loopback. */
  readonly machine?: Machine;
}

/** The built shell, in a process of its own. */
export function startShell({ state = {}, flags = [], data = newFolder(), env, machine }: ShellOptions) {
  const child = fork(FAKE_PROGRAM, [PACKAGE_ROOT, ...(machine ? [] : ON_LOOPBACK), '--data', data, ...flags], {
    execPath: machine?.launcherOf(process.execPath),
    env: { ...TILEHOUSE_ENV, ...env, FAKE_ELECTRON: JSON.stringify(state) },
    execArgv: [],
    silent: true,
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout!), text(child.stderr!)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  /** Runs `act` in that process, so it can use nothing but its arguments. One at a time. */
  async function within<Output, Input>(act: (electron: FakeElectron, input: Input) => Output, input?: Input) {
    const answered = once(child, 'message');
    child.send({ source: act.toString(), input });
    const [{ output }] = await Promise.race([answered, ended.then((end) => [{ output: end }])]);
    return output as Awaited<Output>;
  }

  const eventually = <Output>(look: (electron: FakeElectron) => Output) =>
    expect.poll(() => within(look), { timeout: 60_000 });

  /** The address that the first window was sent to. */
  async function firstPage(): Promise<string> {
    await eventually(({ state }) => state.windows.length).toBe(1);
    return within(({ state }) => state.windows[0].loads[0]);
  }

  const choose = (label: string) =>
    within(({ state }, wanted) => {
      const items = state.menu.flatMap(({ submenu = [] }) => submenu);
      items.find((item) => item.label === wanted).click();
    }, label);

  return { child, data, ended, within, eventually, firstPage, choose };
}
