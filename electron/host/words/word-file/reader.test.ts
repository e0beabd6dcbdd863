import { expect, test } from 'vitest';
import type { Language } from '../../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../../shared/words/tile-sets.ts';
import { parseWordFile } from './reader.ts';

function parse(text: string, language: Language = 'english') {
  return parseWordFile(text, alphabetOf(TILE_SETS[language]));
}

function read(text: string, language?: Language) {
  const file = parse(text, language);
  if (!file.ok) throw new Error(`Refused: ${file.refusal.code}`);
  const { words, definitions, skipped } = file.value;
  const skips = skipped.first.map(({ line, reason }) => `${line} ${reason}`);
  return { words, skips, definitions: Object.fromEntries(definitions), skipCount: skipped.count };
}

const WORDS = ['ANT', 'BEE', 'CAT', 'DOG'];

test.each([
  ['lower case', 'ant\nbee\ncat\ndog\n'],
  ['upper case, CRLF', 'ANT\r\nBEE\r\nCAT\r\nDOG\r\n'],
  ['Title Case, CR, no final newline', 'Ant\rBee\rCat\rDog'],
  ['cases mixed', 'ant\nBEE\nCat\nDOG'],
  ['blank lines, comments and stray spaces', '# pets, "mostly\n\n ant \n\tbee\t\n  # more\ncat # Tom\n\n\ndog\u00a0'],
  ['marks that cannot be seen', '\ufeffant\nbee\u200b\nc\u00adat\ndog\n\u001a'],
  ['a number before', '1. ant\n2) bee\n3 cat\n4\tdog'],
  ['a number after', 'ant 3\nbee (5)\ncat 1,200\ndog\t0.5'],
  ['CSV without a header', '1,ant,3\n2,bee,5\n3,cat,5\n4,dog,5'],
  ['quoted cells and empty rows', '"ant",\n"bee",\n,\n"cat",\n"dog",'],
  ['a JSON array', '[\n "ant", "bee",\n "cat", "dog"\n]'],
  ['a JSON array under "words"', '{"name": "Pets", "words": ["ant", "bee", "cat", "dog"]}'],
])('reads %s', (_, text) => {
  expect(read(text)).toEqual({ words: WORDS, skips: [], definitions: {}, skipCount: 0 });
});

test.each([
  ['a sentence', 'Words for the club\nant\nbee\ncat\ndog'],
  ['a sentence in the case of the words', 'CLUB WORD LIST\nANT\nBEE\nCAT\nDOG'],
  ['a sentence with a comma', 'Pets, 2nd edition\nANT\nBEE\nCAT\nDOG'],
  ['a sentence that opens with a number', '4 words\nant\nbee\ncat\ndog'],
  ['a word set apart', 'Animals\n\nANT\nBEE\nCAT\nDOG'],
  ['a word out of order, in another case', 'Pets\nANT\nBEE\nCAT\nDOG'],
  ['a sentence above definitions after a tab', 'PET LIST of 2024\nANT\ta\nBEE\tb\nCAT\tc\nDOG\td'],
  ['a sentence above definitions after a space', 'Our pets\nANT an insect\nBEE a flier\nCAT a pet\nDOG a pet'],
  ['a sentence out of order', 'our pets\nant an insect\nbee a flier\ncat a pet\ndog a pet'],
  ['the header of one column', 'word\nant\nbee\ncat\ndog'],
  ['a header', 'kind;Word;score\nwild;ant;3\nwild;bee;5\npet;cat;5\npet;dog;5'],
  ['a header of unknown names', 'animal,legs\nant,6\nbee,6\ncat,4\ndog,4'],
])('%s at the top gives no word', (_, text) => {
  expect(read(text)).toMatchObject({ words: WORDS, skips: ['1 heading'] });
});

test('WORD is a word where it stands as the others do', () => {
  expect(read('word\nwork\nworm\nworn').words).toContain('WORD');
  expect(read('cat\ta pet\nword\tspeech').words).toEqual(['CAT', 'WORD']);
});

test.each([
  ['a tab', 'ant\tan insect, small\nbee\t"buzzer" of note', '"buzzer" of note'],
  ['a tab, in quotes', 'ant\t"an insect, small"\nbee\t"a\tbuzzer"', 'a\tbuzzer'],
  ['a space', 'ANT an insect, small\nBEE a buzzer', 'a buzzer'],
  ['a colon or a dash', 'ant: an insect, small\nbee - a buzzer', 'a buzzer'],
  ['a comma', 'word,definition\nant,"an insect, small"\nbee,"a ""buzzer""\nof note"', 'a "buzzer"\nof note'],
  ['JSON', '[{"word":"ant","definition":"an insect, small"},{"word":"bee","definition":"a buzzer"}]', 'a buzzer'],
])('keeps a definition after %s', (_, text, BEE) => {
  expect(read(text)).toMatchObject({ words: ['ANT', 'BEE'], definitions: { ANT: 'an insect, small', BEE } });
});

test('says why each line that is no word was skipped', () => {
  expect(read("ant\nParis\nbee\ncan't\nice cream\n\nb2b\nx\ncat\ndog")).toMatchObject({
    words: WORDS,
    skips: ['2 capital', '4 punctuated', '5 phrase', '7 not-tiles', '8 too-short'],
  });
  expect(read(`cat\n${'a'.repeat(65)}`).skips).toEqual(['2 too-long']);
});

test('counts every skipped line, and names the first few', () => {
  const { skips, skipCount } = read(`cat\n${'x-ray\n'.repeat(40)}`);
  expect([skips.length, skipCount]).toEqual([5, 40]);
});

test('names that open a lower-case list are not words, however many they are', () => {
  expect(read(`${'Paris\n'.repeat(300)}${'cat\n'.repeat(900)}`).words).not.toContain('PARIS');
});

test('folds to the tiles of the language', () => {
  expect(read('cœur\nété', 'french').words).toEqual(['COEUR', 'ETE']);
  expect(read('canción\nan\u0303o\nkilo', 'spanish')).toMatchObject({
    words: ['CANCION', 'AÑO'],
    skips: ['3 not-tiles'],
  });
});

test.each([
  ['', 'empty'],
  ['\n# nothing yet\n', 'empty'],
  ['["cat", "do', 'bad-json'],
  ['{"cat": 1}', 'bad-json'],
  ['12\n34', 'no-words'],
  ['кот\nпёс', 'no-words'],
  ['cat dog bird', 'no-words'],
  ['We met at noon and\nplayed two games.\nAnn won both of\nthem with ease.', 'several-words-a-line'],
  ['cat,dog,bird', 'several-words-a-line'],
  ['AA AB AD AE\nBA BE BI BO', 'several-words-a-line'],
])('refuses %j as %s', (text, code) => {
  expect(parse(text)).toMatchObject({ ok: false, refusal: { code } });
});

test.each([',', ';', '\t'])('a header finds the words behind their definitions, parted by %j', (delimiter) => {
  const rows = [
    ['Definition', 'Word'],
    ['a burrowing animal', 'aardvark'],
    ['a pet', 'dog'],
    ['a tall bird', 'emu'],
  ];
  const file = parseWordFile(rows.map((cells) => cells.join(delimiter)).join('\n'), alphabetOf(TILE_SETS.english));
  expect(file.ok && [...file.value.definitions]).toEqual([
    ['AARDVARK', 'a burrowing animal'],
    ['DOG', 'a pet'],
    ['EMU', 'a tall bird'],
  ]);
});

test.each([
  ['never closed', 'ant,"an insect\nbee,buzzes\ncat,purrs\ndog,barks'],
  ['closed only by a later cell', 'ant;"an insect\nbee;buzzes\ncat;"purrs"\ndog;barks'],
  ['in a comment', '# pets,"mostly\nant,crawls\nbee,buzzes\ncat,is 9"\ndog,barks'],
  ['inside a cell', 'ant,1" long\nbee,"buzzer" of note\ncat,says "mew"\ndog,barks'],
])('a quotation mark that is %s costs a CSV file no word', (_, text) => {
  expect(read(text)).toMatchObject({ words: WORDS, skips: [] });
});

test('lines are counted rightly through a long CSV file whose cells run over several lines', () => {
  const { words, skips } = read(`${'cat,"a\r\nsmall\r\npet"\r\n'.repeat(300)}x-ray,light`);
  expect([words.length, skips]).toEqual([300, ['901 punctuated']]);
});

test('rows of a CSV file may differ in their number of cells', () => {
  expect(read('ant,crawls\nbee,"buzzes, stings",flies\ncat\ndog,barks,,bites')).toMatchObject({
    words: WORDS,
    definitions: { ANT: 'crawls', BEE: 'buzzes, stings, flies', DOG: 'barks, bites' },
  });
});
