import { Command } from 'commander';
import { DAMAGED_PROGRESS, describeContents } from '../../../shared/protocol/files.ts';
import { jsonOption, notEmpty, type JsonOption } from '../terminal/options.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';
import type { FileOptions } from './data-folder.ts';

type Flags = Omit<FileOptions, 'file'> & JsonOption;

/** Loaded at first use, so that the commands that need no house do not wait for SQLite. */
const dataFolder = () => import('./data-folder.ts');

function fileCommand(name: string, file: string, replace = 'write over a file of that name'): Command {
  return new Command(name)
    .argument('<file>', file, notEmpty)
    .option('--data <folder>', "the house's folder", notEmpty)
    .option('--replace', replace)
    .addOption(jsonOption());
}

export function backupCommand(): Command {
  return fileCommand('backup', 'the backup to write')
    .description('save the whole house as one file')
    .action(async (file: string, flags: Flags) => {
      const saved = await (await dataFolder()).backUp({ ...flags, file });
      if (saved.damagedProgress) printMessage(DAMAGED_PROGRESS);
      printResult(flags.json, { file, ...saved }, `${saved.name} is backed up in ${file}: ${describeContents(saved)}.`);
    });
}

export function restoreCommand(): Command {
  return fileCommand('restore', 'a backup', 'replace a house that is not empty, after backing it up')
    .description('bring a house back from a backup')
    .action(async (file: string, flags: Flags) => {
      const restored = await (await dataFolder()).restore({ ...flags, file });
      const { name, damagedGames, keptAs } = restored;
      if (damagedGames > 0) printMessage(`${damagedGames} of its games cannot be read, and will be kept unopened.`);
      if (restored.damagedProgress) printMessage(`${keptAs}: ${DAMAGED_PROGRESS}`);
      const kept = keptAs === null ? '' : `\nThe house that was there is backed up in ${keptAs}`;
      printResult(flags.json, { file, ...restored }, `${name} is restored, with ${describeContents(restored)}.${kept}`);
    });
}

export function exportCommand(): Command {
  return fileCommand('export', 'the CSV file to write')
    .description('save the results of all finished games as CSV')
    .action(async (file: string, flags: Flags) => {
      const bytes = await (await dataFolder()).exportResults({ ...flags, file });
      printResult(flags.json, { file, bytes }, `The results are in ${file}.`);
    });
}
