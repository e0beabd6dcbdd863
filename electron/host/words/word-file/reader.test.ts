import { expect, test } from 'vitest';
import { sum } from '../../../../shared/base/lists.ts';
import type { WordFileChoices } from '../../../../shared/protocol/word-files.ts';
import type { Language } from '../../../../shared/words/alphabet.ts';
import { parseWordFile } from './reader.ts';

function parse(text: string, language: Language = 'english', choices?: WordFileChoices) {
  return parseWordFile(text, language, choices);
}

function read(...given: Parameters<typeof parse>) {
  const file = parse(...given);
  if (!file.ok) throw new Error(`Refused: ${file.refusal.code}`);
  const { words, definitions } = file.value;
  const skips = file.value.skips
    .flatMap(({ reason, first }) => first.map(({ line }) => `${line} ${reason}`))
    .sort((a, b) => parseInt(a) - parseInt(b));
  const skipCount = sum(file.value.skips.map(({ count }) => count));
  return { words, skips, definitions: Object.fromEntries(definitions), skipCount };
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
  ['marks of editions', 'ANT+\nBEE#\nCAT $\nDOG*\t#'],
  ['bullets', '- ant\n* bee\n• cat\n- dog'],
  ['a first number in wide digits', 'ant,３\nbee,5\ncat,5\ndog,5'],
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
  ['a header that labels only the meaning', 'Animal,Meaning\nAnt,insect\nBee,flier\nCat,pet\nDog,pet'],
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
  ['We met at noon and\nplayed two games.\nAnn won both of\nthem with ease.', 'several-words-a-line'],
  ['cat,dog,bird', 'several-words-a-line'],
  ['gato gata\nniño niña\nsol', 'several-words-a-line'],
  ['AA AB\nAD AE\nAG AH\nAI AL', 'several-words-a-line'],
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
  const file = parseWordFile(rows.map((cells) => cells.join(delimiter)).join('\n'), 'english');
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

test.each(['12\n34', 'кот\nпёс', 'cat dog bird'])('finds no words in %j', (text) => {
  expect(read(text).words).toEqual([]);
});

test.each<[string, Language, string, string]>([
  ['German nouns count', 'german', 'Baum\nFuß\nholen\nkaufen\nkauft\nADAC', 'BAUM FUSS HOLEN KAUFEN KAUFT'],
  [
    'German nouns with definitions count',
    'german',
    'Zug a train\nholen to get\nBaum a tree\nrot red',
    'ZUG HOLEN BAUM ROT',
  ],
  ['a German noun may stand alone at the top', 'german', 'Zug\nholen\nlesen\nsehen', 'ZUG HOLEN LESEN SEHEN'],
  ['a missing number makes no header', 'english', 'ant,NaN\nbee,5\ncat,5', 'ANT BEE CAT'],
  ['a header may sort before the words', 'english', 'Words\nYak\nZebra', 'YAK ZEBRA'],
  ['Spanish tiles may be in brackets', 'spanish', '[CH]ICO\nSI[LL]A\nTO[RR]E\nSOL', 'CHICO SILLA TORRE SOL'],
  ['a bracketed tile is no capital', 'spanish', 'si[LL]a\nto[rr]e\nsol\n[Ch]ile', 'SILLA TORRE SOL'],
  ['Spanish tiles may be digits', 'spanish', '1ICO\nSI2A\n3. TO3E\nSOL 12', 'CHICO SILLA TORRE SOL'],
  ['a digit after a Spanish word is no tile', 'spanish', 'cura1\ncura2\nmp3\nsol', 'SOL'],
  ['nor is one in a list that spells the tiles out', 'spanish', 'silla\ntorre\nb2b', 'SILLA TORRE'],
  ['digits are tiles only in Spanish', 'english', 'SI2A\nSUN', 'SUN'],
  ['a marked word may have a definition', 'english', 'QI# a life force\nZA+ a pizza', 'QI ZA'],
  ['stars that hide letters are no mark', 'english', 'cat\nsh**\ndog', 'CAT DOG'],
  ['a spreadsheet’s TRUE and FALSE count', 'english', 'TRUE\nant\nbee\ncat\nFALSE\nNATO', 'TRUE ANT BEE CAT FALSE'],
  ['as do VRAI and FAUX', 'french', 'chat\nFAUX\nchien\nVRAI\nParis', 'CHAT FAUX CHIEN VRAI'],
  ['a header may be in the case of the words', 'english', 'Words\nZonk\nBlorp\nSnarf', 'ZONK BLORP SNARF'],
  ['a header may be above one word or two', 'english', 'Words\nBlorp', 'BLORP'],
  ['a part of speech is no rival column', 'english', 'Cat\tnoun\ta pet\nDog\tnoun\ta pet', 'CAT DOG'],
  ['nor is a short definition after a tab', 'english', 'Cat\tfeline\nDog\tcanine', 'CAT DOG'],
  ['nor a word’s alphagram, after it', 'english', 'CAT\tACT\nHOUSE\tEHOSU\nPLAY\tALPY', 'CAT HOUSE PLAY'],
])('%s', (_, language, text, words) => {
  expect(read(text, language).words.join(' ')).toBe(words);
});

test.each<[string, string, WordFileChoices]>([
  ['names under a header', 'Said by,Silly word,Meaning\nAl,zib,a bit\nJo,fump,a thud\nEd,glim,a light', { column: 2 }],
  ['names with no header', 'Al,zib\nJo,fump\nEd,glim', { column: 2 }],
  ['names in the case of the words', 'Al,Zib,a bit\nJo,Fump,a thud\nEd,Glim,a light', { column: 2 }],
  ['names under a lower-case header', 'who,new word\nal,zib\njo,fump\ned,glim', { column: 2 }],
  ['full names', 'Al Roe,zib\nJo Poe,fump\nEd Doe,glim', { column: 2 }],
  ['dates and names', '1/2/26 10:00;Al Roe;zib\n2/2/26 11:00;Jo Poe;fump\n3/2/26 9:00;Ed Doe;glim', { column: 3 }],
  ['kinds', 'noun\tzib\nnoun\tfump\nnoun\tglim', { column: 2 }],
  ['alphagrams', 'BIZ\tZIB\nFMPU\tFUMP\nGILM\tGLIM', { column: 2 }],
  ['alphagrams and a space', 'BIZ ZIB\nFMPU FUMP\nGILM GLIM', { column: 2 }],
])('%s before the words are asked about, and the likely column is right', (_, text, likely) => {
  expect(parse(text)).toMatchObject({ refusal: { code: 'which-column', likely } });
  expect(read(text, 'english', likely).words).toEqual(['ZIB', 'FUMP', 'GLIM']);
});

test('an alphagram may have several words', () => {
  const [text, likely] = ['ACST: ACTS CATS SCAT\nDGO: DOG GOD\nALPY: PLAY', { column: 2, lines: 'words' }] as const;
  expect(parse(text)).toMatchObject({ refusal: { likely } });
  expect(read(text, 'english', likely).words.join(' ')).toBe('ACTS CATS SCAT DOG GOD PLAY');
});

test('German nouns after their articles are asked about', () => {
  expect(parse('der Hund\ndie Katze\ndas Haus', 'german')).toMatchObject({ refusal: { likely: { column: 2 } } });
});

const TWO_FORMS = 'oso osa\nluna\nlobo loba\nmar\npan';

test.each<[string, WordFileChoices, string, string[]]>([
  [TWO_FORMS, {}, 'LUNA MAR PAN', ['1 phrase', '3 phrase']],
  [TWO_FORMS, { lines: 'words' }, 'OSO OSA LUNA LOBO LOBA MAR PAN', []],
  [TWO_FORMS, { lines: 'definitions' }, 'OSO LUNA LOBO MAR PAN', []],
  [`Mis palabras\n${TWO_FORMS}`, { lines: 'words' }, 'OSO OSA LUNA LOBO LOBA MAR PAN', ['1 heading']],
  ['cat, dog, x-ray # pets', { lines: 'words', heading: 0 }, 'CAT DOG', ['1 punctuated']],
  ['cat dog bird', { lines: 'words' }, 'CAT DOG BIRD', []],
  ['cat\nice cream cone\ndog', { lines: 'phrases' }, 'CAT DOG', ['2 phrase']],
  ['cat\nParis\ndog', { capitals: 'words' }, 'CAT PARIS DOG', []],
  ['Rome\nParis\nOslo\ndog', { capitals: 'names' }, 'DOG', ['1 capital', '2 capital', '3 capital']],
  ['Words\nZonk\nBlorp', { heading: 0 }, 'WORDS ZONK BLORP', []],
  ['pets\ndog\ncat', { heading: 1 }, 'DOG CAT', ['1 heading']],
  ['word,plural\ncat,cats\ndog,dogs', { column: 2 }, 'CATS DOGS', ['1 heading']],
])('%j with %j gives %s', (text, choices, words, skips) => {
  expect(read(text, 'english', choices)).toMatchObject({ words: words.split(' '), skips });
});
