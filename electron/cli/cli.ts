import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { codeOf, messageOf } from '../host/system/errors.ts';
import { analyseCommand } from './commands/analyse.ts';
import { backupCommand, exportCommand, restoreCommand } from './commands/backup.ts';
import { dailyCommand } from './commands/daily.ts';
import { discoverCommand } from './commands/discover.ts';
import { judgeCommand } from './commands/judge.ts';
import { launch } from './commands/launch.ts';
import { matchCommand } from './commands/match.ts';
import { movesCommand } from './commands/moves.ts';
import { readCommand } from './commands/read.ts';
import { replayCommand } from './commands/replay.ts';
import { serveCommand } from './commands/serve.ts';
import { solveCommand } from './commands/solve.ts';
import { withLaunchFlags } from './terminal/options.ts';
import { EXIT, printMessage } from './terminal/stdio.ts';

const program = new Command('tilehouse')
  .description(manifest.description)
  .version(manifest.version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how it is called.')
  .exitOverride();

withLaunchFlags(program).action(launch);
for (const command of [
  ...[serveCommand, discoverCommand, backupCommand, restoreCommand, exportCommand],
  ...[replayCommand, judgeCommand, movesCommand, analyseCommand, matchCommand, solveCommand, dailyCommand],
  readCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}

// A reader such as `head` may stop listening before the end.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? EXIT.done : EXIT.refused));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
  } else {
    printMessage(`tilehouse: ${messageOf(error)}`);
    process.exitCode = EXIT.refused;
  }
}
