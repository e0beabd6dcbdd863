// An imported list's own definitions, as UTF-8 lines of a word, a tab and its definition, in the order of the words.
// The file can run to many megabytes, so it is searched where it lies and never read whole.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';

/** In characters. A longer one is cut. */
const MAX_DEFINITION_LENGTH = 800;

/** Holds the rest of any line and the whole of the next. */
const WINDOW_BYTES = 8 * 1024;

export function makeGlossary(definitions: ReadonlyMap<string, string>): string {
  const lineOf = (word: string): string => {
    const text = (definitions.get(word) ?? '').replace(/\s+/g, ' ');
    return `\n${word}\t${text.length > MAX_DEFINITION_LENGTH ? `${text.slice(0, MAX_DEFINITION_LENGTH)}…` : text}`;
  };
  return [...definitions.keys()].sort().map(lineOf).join('');
}

export function findDefinition(path: string, word: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const file = openSync(path, 'r');
  try {
    const window = Buffer.alloc(WINDOW_BYTES);
    const lineAfter = (offset: number): string[] =>
      window
        .toString('utf8', 0, readSync(file, window, 0, WINDOW_BYTES, offset))
        .split('\n', 2)[1]
        ?.split('\t') ?? [];

    for (let low = 0, high = fstatSync(file).size; low < high;) {
      const middle = Math.floor((low + high) / 2);
      const [found, definition] = lineAfter(middle);
      if (found === word) return definition;
      if (found !== undefined && found < word) low = middle + 1;
      else high = middle;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}
