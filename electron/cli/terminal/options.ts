import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import {
  CAPITALS,
  LINE_READINGS,
  MAX_HEADING_LINES,
  MAX_WORD_COLUMN,
  type WordFileChoices,
} from '../../../shared/protocol/word-files.ts';
import { LANGUAGES, type Language } from '../../../shared/words/alphabet.ts';
import type { HostFlags } from '../../host/host.ts';

export interface JsonOption {
  readonly json?: boolean;
}

export interface WordOptions extends WordFileChoices {
  readonly words?: string;
  readonly language: Language;
}

export type WordFlags = WordOptions & JsonOption;
export type HouseFlags = HostFlags & WordFileChoices & JsonOption;

export interface LaunchFlags extends HouseFlags {
  readonly browser?: boolean;
  readonly sandbox: boolean;
  readonly selfTest?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a line');
}

export function wordsOption(): Option {
  return new Option('--words <file>', 'use a word file in place of the built-in list');
}

export function languageOption(): Option {
  return new Option('--language <name>', 'the tiles and the built-in list').choices(LANGUAGES).default('english');
}

export function secondsUpTo(max: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a number above 0 and at most ${max}, such as 0.5.`);
  };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function parseHouseName(text: string): string {
  const name = normalizeName(text);
  if (name === undefined) throw new InvalidArgumentError(`It must have 1 to ${LIMITS.nameLength} characters.`);
  return name;
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** `--words`, and the flags that say how its file is to be read. */
function withWordFile(command: Command): Command {
  const choices = [
    new Option('--column <number>', "the word file's column of words, from 1").argParser(
      wholeNumber(1, MAX_WORD_COLUMN),
    ),
    new Option('--capitals <kind>', 'what its entries with capitals are; names are skipped').choices(CAPITALS),
    new Option('--lines <kind>', 'what its lines of several words hold; phrases are skipped').choices(LINE_READINGS),
    new Option('--heading <lines>', 'how many lines at its top hold no words').argParser(
      wholeNumber(0, MAX_HEADING_LINES),
    ),
  ];
  for (const option of [wordsOption(), ...choices]) command.addOption(option);
  return command.hook('preAction', () => {
    const given = choices.find((choice) => command.getOptionValue(choice.attributeName()) !== undefined);
    if (given && command.getOptionValue('words') === undefined) command.error(`error: --${given.name()} needs --words`);
  });
}

export function withWordFlags(command: Command): Command {
  return withWordFile(command).addOption(languageOption()).addOption(jsonOption());
}

export function withHouseFlags(command: Command): Command {
  command
    .option('--host <address>', 'listen on this address alone', notEmpty)
    .option('--port <number>', 'listen on this port; 0 picks a free one', wholeNumber(0, 65535))
    .option('--no-mdns', 'neither announce this house nor look for others')
    .option('--data <folder>', 'keep games here', notEmpty)
    .option('--name <text>', "the house's name", parseHouseName)
    .option('--allow-host <name>', 'also answer to this host name (may be repeated)', collect);
  return withWordFile(command)
    .addOption(languageOption().default(undefined))
    .option(
      '--seed <number>',
      'make deals repeatable, for tests; every table shows it',
      wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    )
    .addOption(jsonOption());
}

export function withLaunchFlags(command: Command): Command {
  return withHouseFlags(command)
    .option('--browser', 'use the browser and not the desktop window')
    .option('--no-sandbox', "open the desktop window without Chromium's sandbox")
    .option('--self-test', 'check the store, a worker, the page and the window in a scratch house, then exit');
}
