import { spawn, type ChildProcess } from 'node:child_process';
import { messageOf } from '../../host/system/errors.ts';
import { PACKAGE_ROOT } from '../../host/system/paths.ts';
import { getElectron } from '../desktop/electron-binary.ts';
import { hasDisplay, sandboxCure, whyUnsupported } from '../desktop/requirements.ts';
import type { LaunchFlags } from '../terminal/options.ts';
import { EXIT, printMessage } from '../terminal/stdio.ts';
import { serve } from './serve.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface NoWindow {
  readonly why: string;
  readonly advice?: string;
}

/** `tilehouse` with no command opens the desktop window, or the same app in a browser where it cannot. */
export async function launch(flags: LaunchFlags): Promise<void> {
  if (!flags.browser) {
    const failure = await runDesktop(flags);
    if (failure === undefined) return;
    const instead = flags.selfTest ? 'the window is not checked' : 'Tilehouse is served to the browser';
    printMessage(`${failure.why}, so ${instead}.`);
    if (failure.advice) printMessage(failure.advice);
  }

  if (flags.selfTest) {
    const { selfTest } = await import('./self-test.ts');
    process.exitCode = await selfTest(flags);
    return;
  }

  const { ownerUrl } = await serve(flags, false);
  if (!hasDisplay() || process.env.BROWSER === 'none') return;
  const { default: open } = await import('open');
  await open(ownerUrl).catch(() => printMessage('No browser could be opened. Open the link above.'));
}

/** Runs the desktop app to its end, or says why it cannot. */
async function runDesktop(flags: LaunchFlags): Promise<NoWindow | undefined> {
  const unsupported = hasDisplay() ? whyUnsupported() : 'There is no display here';
  if (unsupported !== undefined) return { why: unsupported };
  const electron = await getElectron(printMessage);
  if (!electron.ok) return { why: electron.refusal };
  const cure = flags.sandbox ? sandboxCure(electron.value) : undefined;
  if (cure !== undefined) {
    const advice = [
      'To have the desktop window, run these two commands and start Tilehouse again:',
      cure,
      'Or start it with --no-sandbox, which opens the window without that protection.',
    ];
    return { why: "This system does not let Electron's sandbox start", advice: advice.join('\n') };
  }

  const end = await runElectron(electron.value, process.argv.slice(2)).catch(messageOf);
  // Chromium too exits with 1, as when it cannot reach the display. So only a self-test's 1 is taken for a verdict.
  if (end === EXIT.done || (flags.selfTest && end === EXIT.refused)) return void (process.exitCode = end);
  return { why: `Electron could not run here (${typeof end === 'number' ? `exit code ${end}` : end})` };
}

/** Runs the desktop app to its end. Gives its exit code, or the signal that it crashed with. */
function runElectron(path: string, flags: readonly string[]): Promise<number | string> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  let child: ChildProcess | undefined;
  const forward = (signal: NodeJS.Signals): void => void child?.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);

  return new Promise<number | string>((resolve, reject) => {
    child = spawn(path, [PACKAGE_ROOT, ...flags], { stdio: 'inherit', env });
    child.on('error', reject);
    child.on('exit', (code, signal) => {
      const wasStopped = child?.killed || SIGNALS.some((stop) => stop === signal);
      resolve(wasStopped ? EXIT.done : (code ?? String(signal)));
    });
  }).finally(() => {
    for (const signal of SIGNALS) process.off(signal, forward);
  });
}
