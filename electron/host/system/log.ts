import { appendFileSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './errors.ts';
import { formatLocalTime } from './local-time.ts';

export const MAX_LOG_BYTES = 64 * 1024;
const LINES_KEPT = 200;
const MAX_LINE_LENGTH = 500;
const FRAMES = 4;

/**
 * What has happened to the host, for its owner to read: `logs/tilehouse.log`, and the one before it. Nothing that a
 * player sends, holds or is called may be written here. It never throws, and what the disk refuses stays in memory.
 */
export class Log {
  readonly #folder: string;
  readonly #file: string;
  readonly #older: string;
  #lines: readonly string[];
  #last = { message: '', times: 0 };
  #mayBeCutShort = false;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'logs');
    this.#file = join(this.#folder, 'tilehouse.log');
    this.#older = join(this.#folder, 'tilehouse.old.log');
    this.#lines = [this.#older, this.#file].flatMap(linesIn).slice(-LINES_KEPT);
  }

  get lastLines(): readonly string[] {
    return this.#lines;
  }

  /** A message that keeps coming is written the 1st, 10th, 100th time and so on, so that it does not push out the rest. */
  readonly write = (message: string): void => {
    const times = message === this.#last.message ? this.#last.times + 1 : 1;
    this.#last = { message, times };
    if (!/^10*$/.test(String(times))) return;
    const text = message.replace(/\p{Cc}+/gu, ' ').slice(0, MAX_LINE_LENGTH);
    const line = `${formatLocalTime(new Date())}  ${text}${times > 1 ? ` (${times} times)` : ''}`;
    this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    try {
      this.#append(`${this.#mayBeCutShort ? '\n' : ''}${line}\n`);
      this.#mayBeCutShort = false;
    } catch {
      this.#mayBeCutShort = true;
    }
  };

  /** Not in the background, so that the last line before a crash is there. It waits for no sync. */
  #append(text: string): void {
    const size = statSync(this.#file, { throwIfNoEntry: false })?.size;
    if (size === undefined) mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    else if (size + Buffer.byteLength(text) > MAX_LOG_BYTES) renameSync(this.#file, this.#older);
    appendFileSync(this.#file, text, { mode: 0o600 });
  }
}

function linesIn(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

/** The kind of error and where it was thrown. Only SQLite's message is given, since another may quote a rack or a token. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `a thrown ${typeof error}`;
  const { name, message, stack = '' } = error;
  const start = stack.indexOf(message);
  const frames =
    start < 0 ? [] : stack.slice(start + message.length).matchAll(/^ +at (\S+ (?=\())?.*?([\w.-]+:\d+):\d+\)?$/gm);
  const places = [...frames].slice(0, FRAMES).map(([, caller = '', place = '']) => `at ${caller}${place}`);
  const code = codeOf(error);
  const kind = [name, ...(typeof code === 'string' ? [code] : [])];
  return [...kind, ...(code === 'ERR_SQLITE_ERROR' ? [`(${message})`] : []), ...places].join(' ');
}
