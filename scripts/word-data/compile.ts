import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeMeaningsFile, meaningsPath } from '../../electron/host/questions/meanings.ts';
import { PACKAGE_ROOT } from '../../electron/host/system/paths.ts';
import { everydayGraphName, everydayLevels, graphPath, rudeGraphName } from '../../electron/host/words/lists.ts';
import { makeGraphFile } from '../../shared/formats/graph-file.ts';
import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';
import { wordListOf } from '../../shared/words/word-list.ts';
import { englishWords, frenchWords } from './lists/built-in-words.ts';
import { everydayWords } from './lists/everyday-words.ts';
import { rudeWords } from './lists/rude-words.ts';
import { credits, wordsFrom } from './lists/word-packages.ts';
import { englishMeanings } from './meanings/meanings.ts';
import { wordNetNotice } from './meanings/wordnet.ts';

const SOURCES: Readonly<Record<Language, () => string[]>> = {
  english: englishWords,
  french: frenchWords,
  spanish: () => wordsFrom('an-array-of-spanish-words'),
  // No sound list is published under an open licence, so German has tiles and no words.
  german: () => [],
};

const CREDITS = 'CREDITS.txt';
const STAMP = 'build.sha256';

/** Writes every list, the meanings and the credits, unless the folder already holds just what this code would write. */
export function compileWordLists(folder: string, log: (message: string) => void): void {
  const stampPath = join(folder, STAMP);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stampOf(folder)) {
    log('The word lists are up to date.');
    return;
  }

  const write = (name: string, language: Language, words: readonly string[]): void => {
    const { graph } = wordListOf(language, name, words);
    const bytes = makeGraphFile(graph);
    replaceFile(graphPath(name, folder), bytes);
    log(`${name}: ${graph.wordCount.toLocaleString('en')} words in ${Math.round(bytes.length / 1024)} KiB`);
  };

  const writeMeanings = (words: readonly string[], rude: readonly string[]): void => {
    const meanings = englishMeanings(words, rude);
    const bytes = makeMeaningsFile(meanings, wordNetNotice());
    replaceFile(meaningsPath(folder), bytes);
    log(`meanings: ${meanings.size.toLocaleString('en')} words in ${Math.round(bytes.length / 1024)} KiB`);
  };

  mkdirSync(folder, { recursive: true });
  for (const language of LANGUAGES) {
    const words = SOURCES[language]();
    const rude = rudeWords(language, words);
    write(language, language, words);
    write(rudeGraphName(language), language, rude);
    const everyday = everydayWords(language, words);
    for (const level of everydayLevels(language)) write(everydayGraphName(language, level), language, everyday(level));
    if (language === 'english') writeMeanings(words, rude);
  }
  replaceFile(join(folder, CREDITS), `${credits()}\n\nThe meanings are adapted from WordNet.\n\n${wordNetNotice()}\n`);
  replaceFile(stampPath, stampOf(folder));
}

/** Covers the packages' versions (through the credits), the code, and the output, so that damaged output is rebuilt too. */
function stampOf(folder: string): string {
  const graphs = LANGUAGES.flatMap((language) => [
    language,
    rudeGraphName(language),
    ...everydayLevels(language).map((level) => everydayGraphName(language, level)),
  ]);
  const outputs = [...graphs.map((name) => graphPath(name, folder)), meaningsPath(folder), join(folder, CREDITS)];
  const code = [
    ...sourcesIn('scripts', 'word-data'),
    ...sourcesIn('shared', 'words'),
    join(PACKAGE_ROOT, 'electron', 'host', 'questions', 'meanings.ts'),
    join(PACKAGE_ROOT, 'shared', 'formats', 'graph-file.ts'),
  ];
  const hash = createHash('sha256').update(credits());
  for (const path of [...code, ...outputs]) hash.update(existsSync(path) ? readFileSync(path) : 'missing');
  return hash.digest('hex');
}

function sourcesIn(...folder: string[]): string[] {
  return readdirSync(join(PACKAGE_ROOT, ...folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|txt)$/.test(name) && !name.endsWith('.test.ts'))
    .sort()
    .map((name) => join(PACKAGE_ROOT, ...folder, name));
}

/** A running house never reads half a file. */
function replaceFile(path: string, content: Uint8Array | string): void {
  writeFileSync(`${path}.part`, content);
  renameSync(`${path}.part`, path);
}
