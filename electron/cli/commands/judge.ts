import { Command } from 'commander';
import { fold, spell } from '../../../shared/words/alphabet.ts';
import { loadWordList } from '../../host/word-lists.ts';
import { jsonOption, languageOption, wordsOption, type JsonOption, type WordOptions } from '../options.ts';
import { EXIT, report, tell } from '../output.ts';

export function judgeCommand(): Command {
  return new Command('judge')
    .description('give one verdict on all the words')
    .argument('<word...>', 'the words, in any letter case')
    .addOption(wordsOption())
    .addOption(languageOption())
    .addOption(jsonOption())
    .action(judge);
}

function judge(texts: readonly string[], options: WordOptions & JsonOption): void {
  const list = loadWordList(options, tell);
  const { alphabet } = list.graph;
  const words = new Set(texts.map((text) => fold(text.trim(), alphabet)));
  const invalid = [...words].filter((word) => !list.has(spell(word, alphabet) ?? []));
  const valid = invalid.length === 0;

  const verdict = valid
    ? `Valid in ${list.name}: ${[...words].join(', ')}`
    : `Not valid in ${list.name}: ${invalid.join(', ')}`;
  report(options.json, { valid, invalid }, verdict);
  if (!valid) process.exitCode = EXIT.refused;
}
