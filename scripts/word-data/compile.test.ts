import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../../e2e/harness/fixtures.ts';
import { WORDS_FOLDER } from '../../electron/host/system/paths.ts';
import { builtInList } from '../../electron/host/words/lists.ts';
import { spell, type Language } from '../../shared/words/alphabet.ts';
import { forEachWord } from '../../shared/words/word-graph.ts';
import { compileWordLists } from './compile.ts';
import { splitWords } from './lists/word-packages.ts';

// These read what the build compiled.

test.each<{ language: Language; good: string; bad: string }>([
  {
    language: 'english',
    good: 'qi it oe pawn ew ok ze zen vaped sudokus emoji livestreaming colourblind compartmentalisation',
    bad: 'a ao sj ua uk dixieland multi violincello qz',
  },
  { language: 'french', good: 'cœur été as ha', bad: 'cm kg km etc arcenciel' },
  { language: 'spanish', good: 'canción año perro llave ocho', bad: 'cancioñ qz' },
])('the $language list', ({ language, good, bad }) => {
  const list = builtInList(language);
  const isWord = (word: string): boolean => list.has(spell(word, list.graph.alphabet)!);
  expect(splitWords(`${good} ${bad}`).filter(isWord)).toEqual(splitWords(good));
});

test('English has 127 words of two letters', () => {
  let count = 0;
  forEachWord(builtInList('english').graph, (letters) => (count += Number(letters.length === 2)));
  expect(count).toBe(127);
});

test("the packages' terms travel with the lists", () => {
  expect(readFileSync(join(WORDS_FOLDER, 'CREDITS.txt'), 'utf8')).toMatch(
    /Zeke Sikelianos.*Kevin Atkinson.*OpenSubtitles.*ODC-BY/s,
  );
});

test('a second run has nothing to do', () => {
  const copy = newFolder();
  cpSync(WORDS_FOLDER, copy, { recursive: true });
  const messages: string[] = [];
  compileWordLists(copy, (message) => messages.push(message));
  expect(messages).toEqual(['The word lists are up to date.']);
});
