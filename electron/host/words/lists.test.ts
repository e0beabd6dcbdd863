import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { makeGraphFile } from '../../../shared/formats/graph-file.ts';
import { spell, type Language } from '../../../shared/words/alphabet.ts';
import { wordListOf, type WordList } from '../../../shared/words/word-list.ts';
import { UserError } from '../system/errors.ts';
import { builtInList, isRude, loadWordList, vocabularyOf } from './lists.ts';

const { folder, fileOf } = scratchFolder();
const clean = wordListOf('french', 'clean', ['COEUR', 'ETE']);

test.each([
  ['UTF-8', Buffer.from('cœur\nété\n')],
  ['UTF-8 with a BOM', Buffer.from('\ufeffcœur\nété\n')],
  ['UTF-16', Buffer.from('\ufeffcœur\r\nété', 'utf16le')],
  ['Windows-1252', Buffer.from('c\x9cur\r\n\xe9t\xe9\r\n', 'latin1')],
])('a word file in %s gives the same list', async (_, bytes) => {
  const list = await loadWordList({ language: 'french', words: fileOf('mots.txt', bytes) });
  expect(list).toMatchObject({ name: 'mots.txt', language: 'french', hash: clean.hash });
});

test('reports skipped lines and text taken for definitions', async () => {
  const notes: string[] = [];
  await loadWordList({ language: 'english', words: fileOf('pets.txt', 'cat\ta pet\nx-ray\n') }, (note) =>
    notes.push(note),
  );
  expect(notes).toEqual([
    expect.stringContaining('skipped 1 line:\n  line 2: "x-ray" has a hyphen'),
    expect.stringContaining('CAT: "a pet"'),
  ]);
});

function hugeFile(): string {
  const path = fileOf('huge.txt', '');
  truncateSync(path, 101 * 1024 * 1024);
  return path;
}

test.each([
  ['does not exist', join(folder, 'missing.txt')],
  ['is a folder', folder],
  ['empty', fileOf('empty.txt', '')],
  ['binary', fileOf('image.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13))],
  ['100 MB', hugeFile()],
  ['holds no words', fileOf('numbers.txt', '1\n2\n')],
  ['Hunspell', fileOf('en.dic', '4\nbook/SM\nnever\nrun/SZ\nsoon\n')],
  ['Hunspell', fileOf('uncounted.txt', 'book/SM\nnever\nrun/SZ\nsoon\n')],
  ['Hunspell', fileOf('en.aff', 'SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n')],
  ['a workbook', fileOf('sheet', 'PK\x03\x04\x14\0\0\0xl/workbook.xml')],
  ['an archive', fileOf('words.gz', gzipSync('cat\ndog\n'))],
  ['a compiled word graph', fileOf('mots', makeGraphFile(clean.graph))],
  ['a compiled word graph', fileOf('mots.kwg', makeGraphFile(clean.graph).subarray(4))],
  ['a formatted document', fileOf('words.rtf', '{\\rtf1\\ansi\ncat\\\ndog\\\nemu}')],
  ['a formatted document', fileOf('page.txt', '<html>\ncat<br>\ndog\n</html>')],
  ['--column 2 for "zib", "fump"', fileOf('who.csv', 'Al,zib\nJo,fump\n')],
  ['Add --lines words', fileOf('rows.txt', 'AA AB AD\nBA BE BI\n')],
])('a word file is refused with "%s"', async (cause, words) => {
  const load = () => loadWordList({ language: 'english', words });
  await expect(load).rejects.toThrow(UserError);
  await expect(load).rejects.toThrow(cause);
});

test('a built-in list that is missing or damaged says how to fix it', () => {
  const bytes = makeGraphFile(clean.graph);
  expect(() => builtInList('french', folder)).toThrow(/not built.*npm run build/);
  fileOf('french.graph', bytes.slice(0, -4));
  expect(() => builtInList('french', folder)).toThrow(/damaged.*npm run build/);
  fileOf('french.graph', bytes);
  expect(builtInList('french', folder).hash).toBe(clean.hash);
});

const english = builtInList('english');

function held(list: WordList, words: string): string {
  return words
    .split(' ')
    .filter((word) => list.has(spell(word, list.graph.alphabet)!))
    .join(' ');
}

test('an easy opponent knows only everyday words, and people keep the whole list', () => {
  const words = 'house banana walrus qi zax';
  expect(held(vocabularyOf(english, 10), words)).toBe('house');
  expect(held(vocabularyOf(english, 20), words)).toBe('house banana');
  expect(held(vocabularyOf(english, 35), words)).toBe('house banana walrus');
  expect(held(vocabularyOf(english, null), words)).toBe(words);
});

test.each<{ language: Language; rude: string; harmless: string }>([
  {
    language: 'english',
    rude: 'fuck fucked shits shittier cunts bitching asses gypped jewed wogs spazzes darkies whoring crap poofters lezzes',
    harmless: 'pawn cockpit cumin analyst assess testing pudding spices hoes title scrap grape therapist shiitake con',
  },
  {
    language: 'french',
    rude: 'con connasses emmerderions merdes putes nègres fout violée gueulait',
    harmless: 'mettre queue poche gros chien déconnecter violet violon sucre petit',
  },
  {
    language: 'spanish',
    rude: 'puta jodiendo mierdas maricones coño hostias carajo mear violaron',
    harmless: 'comer leche pico año cono pollo violeta puñetazo mes',
  },
])('in $language, a computer knows no slur or obscenity in any inflection', ({ language, rude, harmless }) => {
  const list = builtInList(language);
  expect(held(list, rude)).toBe(rude);
  for (const commonness of [10, 35, null]) expect(held(vocabularyOf(list, commonness), rude)).toBe('');
  expect(held(vocabularyOf(list, null), harmless)).toBe(harmless);
  const flagged = `${rude} ${harmless}`
    .split(' ')
    .filter((word) => isRude(spell(word, list.graph.alphabet)!, language));
  expect(flagged.join(' ')).toBe(rude);
});

test.each<{ language: Language; byLevel: readonly [string, string, string, string, string] }>([
  {
    language: 'french',
    byLevel: ['maison girafe', 'cheminée', 'rossignol', 'dessinerons', 'jack bill hui cocaïne sexy'],
  },
  { language: 'spanish', byLevel: ['canción jirafa', 'chimenea', 'sauce', 'dibujaban', 'james paul to cocaína sexy'] },
])('$language words come in by frequency, but never names, scraps or adult words', ({ language, byLevel }) => {
  const known = [10, 20, 35, 60, null].map((level) =>
    held(vocabularyOf(builtInList(language), level), byLevel.join(' ')),
  );
  expect(known).toEqual(byLevel.map((_, level) => byLevel.slice(0, level + 1).join(' ')));
});

test('where words have no ranking, a gentle level keeps to short ones', () => {
  const fillers = [...'bdfghklmnpt'].flatMap((a) =>
    [...'aeiouäöürs'].flatMap((b) => [...'bdfghklmnp'].map((c) => a + b + c)),
  );
  const list = wordListOf('german', 'Ours', ['haus', 'haustiere', ...fillers]);
  expect(held(vocabularyOf(list, 10), 'haus haustiere')).toBe('haus');
});

test('a short imported list is used whole, less its rude words, even those that no built-in list has', () => {
  const own = wordListOf('english', 'Ours', ['zax', 'house', 'clusterfucks']);
  expect(vocabularyOf(own, 10).hash).toBe(wordListOf('english', 'Clean', ['zax', 'house']).hash);
});
