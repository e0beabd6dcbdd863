import { Command } from 'commander';
import { verdictOn } from '../../../shared/words/verdict.ts';
import { loadWordList } from '../../host/words/lists.ts';
import { withWordFlags, type WordFlags } from '../terminal/options.ts';
import { EXIT, printMessage, printResult } from '../terminal/stdio.ts';

export function judgeCommand(): Command {
  const command = new Command('judge')
    .description('give one verdict on all the words')
    .argument('<word...>', 'the words, in any letter case');
  return withWordFlags(command).action(judge);
}

async function judge(texts: readonly string[], options: WordFlags): Promise<void> {
  const list = await loadWordList(options, printMessage);
  const { words, good: valid, named: invalid } = verdictOn(texts, list.graph.alphabet, list.has);

  const verdict = valid
    ? `Valid in ${list.name}: ${words.join(', ')}`
    : `Not valid in ${list.name}: ${invalid.join(', ')}`;
  printResult(options.json, { valid, invalid }, verdict);
  if (!valid) process.exitCode = EXIT.refused;
}
