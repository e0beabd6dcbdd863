import { readFileSync } from 'node:fs';
import { range } from '../../../shared/base/lists.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import type { FileRefusal } from '../../../shared/protocol/file-refusals.ts';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import type { WordFileChoices, WordFilePreview } from '../../../shared/protocol/word-files.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { saveWordList } from '../words/list-store.ts';
import { AS_PARAMETER, describeNoWords, refusalOfWordFile, summariseSkips } from '../words/word-file/messages.ts';
import { decodeWordFile } from '../words/word-file/other-formats.ts';
import { parseWordFile, type WordFile } from '../words/word-file/reader.ts';

/** Reading takes about this share of the time, and building the graph the rest. */
const PARSING_SHARE = 0.7;

const SAMPLE_WORDS = 6;
const MAX_DEFINITION_SHOWN = 120;

export interface ImportRequest {
  /** Where the upload was saved. */
  readonly path: string;
  /** What the person calls the file, and what the house is to call the list. */
  readonly fileName: string;
  readonly name: string;
  readonly language: Language;
  readonly choices: WordFileChoices;
  /** Where to save the list. Without it, the file is only previewed. */
  readonly listFolder: string | undefined;
}

export interface ReadList {
  readonly report: Omit<ImportReport, 'replaces'>;
  readonly preview: Omit<WordFilePreview, 'replaces'>;
}

/** Progress from 0 to 1, and then the outcome. A refusal says what is wrong with the file. */
export type ImportMessage = number | Result<ReadList, FileRefusal | string>;

/** Turns a word file into a list. It can take a minute, so it has a worker to itself. */
export async function importWords(request: ImportRequest, post: (message: ImportMessage) => void): Promise<void> {
  const { path, fileName, name, language, listFolder } = request;
  const text = await decodeWordFile(fileName, readFileSync(path));
  if (!text.ok) return post(text);

  let { choices } = request;
  const doubts: WordFilePreview['doubts'][number][] = [];
  const parse = () => parseWordFile(text.value, language, choices, (share) => post(share * PARSING_SHARE));
  let file = parse();
  while (!file.ok && 'likely' in file.refusal && listFolder === undefined) {
    doubts.push(file.refusal.code === 'which-column' ? 'column' : 'lines');
    choices = { ...file.refusal.likely, ...choices };
    file = parse();
  }
  if (!file.ok) return post(refuse(refusalOfWordFile(fileName, file.refusal, AS_PARAMETER)));

  post(PARSING_SHARE);
  const { words, definitions, skips, reading } = file.value;
  const list = wordListOf(language, name, words);
  if (listFolder !== undefined) {
    if (words.length === 0) return post(refuse(describeNoWords(fileName, file.value, choices, AS_PARAMETER)));
    saveWordList(listFolder, { ...list, definitions });
  }
  const { wordCount } = list.graph;
  const counts = { words: wordCount, repeats: words.length - wordCount, definitions: definitions.size };
  const report = { list: { language, name, hash: list.hash }, ...counts, ...summariseSkips(file.value) };
  const preview = { name, ...counts, sample: sampleOf(file.value), skips, reading, doubts, choices };
  post(succeed({ report, preview }));
}

/** Evenly spaced, with the first and the last, where a stray title or footnote would be. */
function sampleOf({ words, definitions }: WordFile): WordFilePreview['sample'] {
  const places = range(SAMPLE_WORDS).map((index) => Math.round((index * (words.length - 1)) / (SAMPLE_WORDS - 1)));
  return [...new Set(places.flatMap((place) => words[place] ?? []))].map((word) => ({
    word,
    definition: definitions.get(word)?.slice(0, MAX_DEFINITION_SHOWN) ?? null,
  }));
}
