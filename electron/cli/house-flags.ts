import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { normalizeName } from '../../shared/protocol/names.ts';
import type { HostOptions } from '../host/host.ts';
import { jsonOption, languageOption, wholeNumber, wordsOption, type JsonOption } from './options.ts';

export type HouseFlags = Omit<HostOptions, 'open' | 'tell'> & JsonOption;

export interface LaunchFlags extends HouseFlags {
  readonly browser?: boolean;
  readonly selfTest?: boolean;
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

function collect(value: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

export function withHouseFlags(command: Command): Command {
  return command
    .option('--host <address>', 'listen on this address alone', notEmpty)
    .option('--port <number>', 'listen on this port; 0 picks a free one', wholeNumber(0, 65535))
    .option('--no-mdns', 'neither announce this house nor look for others')
    .option('--data <folder>', 'keep games here', notEmpty)
    .option('--name <text>', "the house's name", parseHouseName)
    .option('--allow-host <name>', 'also answer to this host name (may be repeated)', collect)
    .addOption(wordsOption())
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
    .option('--self-test', 'check the store, a worker, the page and the window in a scratch house, then exit');
}
