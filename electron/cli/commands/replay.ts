import { Command } from 'commander';
import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, type Result } from '../../../shared/base/result.ts';
import { describeGcgError, type GcgErrorAt } from '../../../shared/formats/gcg/errors.ts';
import { replayGcg, type Replay } from '../../../shared/formats/gcg/replay.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { UserError } from '../../host/system/errors.ts';
import { GCG_FILE_LIMIT, readTextFile } from '../../host/system/files.ts';
import { jsonOption, languageOption, wordsOption, type JsonOption, type WordOptions } from '../terminal/options.ts';
import { EXIT, printMessage, printResult } from '../terminal/stdio.ts';

interface Problem {
  /** 0 where the file could not be read at all. */
  readonly line: number;
  readonly message: string;
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('play GCG records through the engine, working out every score afresh')
    .argument('<files...>', 'game records in GCG')
    .addOption(languageOption())
    .addOption(wordsOption().hideHelp())
    .addOption(jsonOption())
    .action(async (files: string[], { json, language, words }: JsonOption & WordOptions) => {
      if (words !== undefined) printMessage('A replay judges no words, so --words changes nothing.');
      for (const file of files) {
        const replay = await replayFile(file, language);
        if (replay.ok) {
          printReplay(json, file, replay.value);
        } else {
          if (json) printResult(json, { file, error: replay.refusal }, '');
          printMessage(describeProblem(file, replay.refusal));
          process.exitCode = EXIT.refused;
        }
      }
    });
}

async function replayFile(file: string, language: Language): Promise<Result<Replay, Problem>> {
  try {
    const replay = replayGcg(await readTextFile(file, GCG_FILE_LIMIT), language);
    return replay.ok ? replay : refuse(problemOf(replay.refusal));
  } catch (error) {
    if (error instanceof UserError) return refuse({ line: 0, message: error.message });
    throw error;
  }
}

function printReplay(json: boolean | undefined, file: string, { record, plays, scores, warnings }: Replay): void {
  for (const { line, message } of warnings.map(problemOf)) {
    printMessage(describeProblem(file, { line, message: `Warning: ${message}` }));
  }
  const totals = record.players.map(({ name, seat }) => `${name} ${itemAt(scores, seat)}`).join(', ');
  printResult(json, { file, plays, scores }, `${file}: ${totals} (${plays} ${plays === 1 ? 'play' : 'plays'})`);
}

function problemOf(error: GcgErrorAt): Problem {
  return { line: error.line, message: describeGcgError(error) };
}

/** The message about an unreadable file names it already. */
function describeProblem(file: string, { line, message }: Problem): string {
  return line === 0 ? message : `${file}, line ${line}: ${message}`;
}
