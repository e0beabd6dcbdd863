import { readFileSync } from 'node:fs';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { saveWordList } from '../words/list-store.ts';
import { describeWordFileRefusal, parseWordFile, summariseSkips } from '../words/word-file/reader.ts';

/** Reading takes about this share of the time, and building the graph the rest. */
const PARSING_SHARE = 0.7;

export interface ImportRequest {
  /** Where the upload was saved. */
  readonly path: string;
  /** What the person calls the file, and what the house is to call the list. */
  readonly fileName: string;
  readonly name: string;
  readonly language: Language;
  readonly listFolder: string;
}

/** Progress from 0 to 1, and then the outcome. A refusal says what is wrong with the file. */
export type ImportMessage = number | Result<ImportReport, string>;

/** Turns a word file into a saved list. It can take a minute, so it has a worker to itself. */
export async function importWords(request: ImportRequest, post: (message: ImportMessage) => void): Promise<void> {
  const { path, fileName, name, language, listFolder } = request;
  const { decodeText } = await import('../system/text.ts');
  const text = decodeText(readFileSync(path));
  if (text === undefined) return post(refuse(`${fileName} holds binary data. Save the word file as plain text.`));
  const file = parseWordFile(text, alphabetOf(TILE_SETS[language]), (share) => post(share * PARSING_SHARE));
  if (!file.ok) return post(refuse(describeWordFileRefusal(fileName, file.refusal)));

  post(PARSING_SHARE);
  const { words, definitions } = file.value;
  const list = wordListOf(language, name, words);
  saveWordList(listFolder, { ...list, definitions });
  const { wordCount } = list.graph;
  const counts = { words: wordCount, repeats: words.length - wordCount, definitions: definitions.size };
  post(succeed({ list: { language, name, hash: list.hash }, ...counts, ...summariseSkips(file.value) }));
}
