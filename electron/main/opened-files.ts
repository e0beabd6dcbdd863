import { app, dialog } from 'electron';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeFileRefusal } from '../../shared/protocol/file-refusals.ts';
import type { Host } from '../host/host.ts';
import { NO_DEVICE } from '../host/store/records.ts';
import { messageOf, RefusedFileError } from '../host/system/errors.ts';
import { GCG_FILE_LIMIT, readBytes } from '../host/system/files.ts';
import { t } from './messages.ts';
import type { Windows } from './windows.ts';

interface Shell {
  readonly host: Host;
  readonly windows: Windows;
}

/**
 * Opens the game records that the system hands over, one after another. To be called before the app is ready, since
 * macOS sends `open-file` that early. They wait until the function that it returns is given the house.
 */
export function queueOpenedFiles(): (shell: Shell) => void {
  let begin: (shell: Shell) => void = () => undefined;
  let queue = new Promise<Shell>((ready) => (begin = ready));
  const enqueue = (paths: readonly string[]): void => {
    for (const path of paths) queue = queue.then((shell) => openRecord(path, shell).then(() => shell));
  };

  enqueue(recordsAmong(process.argv, process.cwd()));
  app.on('second-instance', (_, argv, folder) => enqueue(recordsAmong(argv, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    enqueue([path]);
  });
  return begin;
}

/** Chromium's switches are among the arguments. */
function recordsAmong(argv: readonly string[], folder: string): string[] {
  return argv
    .filter((argument) => /^[^-].*\.gcg$/i.test(argument))
    .map((argument) => (isUrl(argument) ? argument : resolve(folder, argument)));
}

/** Linux desktops give a file as a URL. */
function isUrl(path: string): boolean {
  return path.startsWith('file://');
}

async function openRecord(path: string, { host, windows }: Shell): Promise<void> {
  const showError = (why: string): void =>
    dialog.showErrorBox(t('{file} cannot be opened', { file: basename(path) }), why);
  try {
    const bytes = readBytes(isUrl(path) ? fileURLToPath(path) : path, GCG_FILE_LIMIT);
    const table = await host.archive.open(bytes, NO_DEVICE, t);
    if (table.ok) return windows.showTable(table.value);
    const { line, why } = table.refusal;
    const message = describeFileRefusal(why, t);
    showError(line > 0 ? t('Line {line}: {message}', { line, message }) : message);
  } catch (error) {
    showError(error instanceof RefusedFileError ? describeFileRefusal(error.refusal, t) : messageOf(error));
  }
}
