import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';

export interface JsonOption {
  readonly json?: boolean;
}

export interface WordOptions {
  readonly words?: string;
  readonly language: Language;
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

export function secondsUpTo(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number above 0 and at most ${most}, such as 0.5.`);
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
