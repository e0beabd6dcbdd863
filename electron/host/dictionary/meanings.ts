import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Meaning } from '../../../shared/dictionary/meaning.ts';
import { WORDS_FOLDER } from '../built-files.ts';
import { openMeaningsFile, type MeaningsFile } from './meanings-file.ts';

/** A stem's other senses are a look-up away, and would bury the word's own. */
const SENSES_OF_A_STEM = 2;

/** The meanings of an English word, the likeliest first. `null` if their file is missing or damaged. */
export type Meanings = (word: string) => Meaning[] | null;

export function meaningsPath(folder: string): string {
  return join(folder, 'english.meanings');
}

/** The file is read at the first look-up, so a house where nobody asks never holds it. */
export function meaningsIn(folder = WORDS_FOLDER): Meanings {
  let opened: MeaningsFile | undefined;
  return (word) => {
    try {
      opened ??= openMeaningsFile(readFileSync(meaningsPath(folder)));
      return meaningsOf(word.toLowerCase(), opened);
    } catch {
      // The word list can still say whether the word is good, and the file is read afresh next time.
      opened = undefined;
      return null;
    }
  };
}

function meaningsOf(word: string, file: MeaningsFile): Meaning[] {
  return file(word).map((stored): Meaning => {
    const { part } = stored;
    if ('senses' in stored) return { part, from: null, senses: stored.senses };
    const senses = file(stored.stem).flatMap((own) => ('senses' in own && own.part === part ? own.senses : []));
    const from = { stem: stored.stem.toUpperCase(), form: stored.form };
    return { part, from, senses: senses.slice(0, SENSES_OF_A_STEM) };
  });
}
