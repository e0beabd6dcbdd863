import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../../../e2e/harness/fixtures.ts';
import { NEWER_WORDS } from '../../../scripts/word-data/lists/built-in-words.ts';
import { range } from '../../../shared/base/lists.ts';
import { WORDS_FOLDER } from '../system/paths.ts';
import { makeMeaningsFile, meaningsIn, meaningsPath, type StoredMeaning } from './meanings.ts';

const builtIn = meaningsIn();
const stemsOf = (word: string): string[] =>
  builtIn(word)!.flatMap(({ from }) => (from ? `${from.form} ${from.stem}` : []));
const firstGloss = (word: string): string | undefined => builtIn(word)![0]?.senses[0]?.gloss;

test.each(
  Object.entries({
    CATS: 'plural CAT',
    BOXES: 'plural BOX',
    BABIES: 'plural BABY',
    MICE: 'plural MOUSE',
    WOLVES: 'plural WOLF',
    CACTI: 'plural CACTUS',
    POSTMEN: 'plural POSTMAN',
    QIS: 'plural QI',
    GOES: 'present GO',
    HOPED: 'past HOPE',
    HOPPED: 'past HOP',
    PANICKED: 'past PANIC',
    WENT: 'past-tense GO',
    OVERTAKEN: 'past-participle OVERTAKE',
    DYING: 'present-participle DIE',
    SINGEING: 'present-participle SINGE',
    HAPPIER: 'comparative HAPPY',
    WORST: 'superlative BAD',
    BOOKMARKED: 'past BOOKMARK',
  }),
)('%s is traced: %s', (word, stem) => {
  expect(stemsOf(word)).toContain(stem);
});

test.each(['SEED', 'BED', 'OFFER', 'FOREST', 'NEWS', 'HIS', 'PLATINA'])('%s only looks like an inflection', (word) => {
  expect(stemsOf(word)).toEqual([]);
});

test('a word is not traced to a stem that is spelt nearly alike', () => {
  expect(['HOPED', 'SINGING', 'TOES'].flatMap(stemsOf).join()).not.toMatch(/\b(HOP|SINGE|TO)\b/);
});

test.each(
  Object.entries({
    TURTLE: /reptile/,
    CANARY: /finch/,
    BEAR: /mammal/,
    COCK: /bird/,
    ROSE: /shrub/,
    WON: /winner/,
    ZEN: /calm/,
    THE: /particular/,
    UNSCARY: /^not scary/,
  }),
)('%s has its everyday sense first', (word, sense) => {
  expect(firstGloss(word)).toMatch(sense);
});

test('a word with an innocent sense shows no coarse one', () => {
  const shown = JSON.stringify(['COCK', 'SCREW', 'BALL', 'BANG', 'PRICK', 'BITCH', 'ACID', 'POT', 'ZEN'].map(builtIn));
  expect(shown).not.toMatch(/obscene|penis|sexual|offensive|street name/);
});

test('an animal is not also a slight on a woman', () => {
  expect(JSON.stringify(['CAT', 'COW', 'DOG', 'DRAGON'].map(builtIn))).not.toMatch(/\bwoman\b/);
});

test('every newer word has a meaning', () => {
  expect(NEWER_WORDS.filter((word) => !firstGloss(word))).toEqual([]);
});

test('WordNet’s notice is in the file itself, and in the credits', () => {
  const notice = 'WordNet 3.1 Copyright 2011 by Princeton University';
  for (const path of [meaningsPath(WORDS_FOLDER), join(WORDS_FOLDER, 'CREDITS.txt')]) {
    expect(readFileSync(path).includes(notice), path).toBe(true);
  }
});

const entry = (word: string): [string, StoredMeaning[]] => [
  word,
  [{ part: 'noun', senses: [{ gloss: word, example: null }] }],
];
const WORDS = ['aa', 'zz', ...range(1100).map((number) => `w${number}`)];
const FILE = Buffer.from(makeMeaningsFile(new Map(WORDS.map(entry)), 'Terms'));

test('the file is not read before the first look-up, and every word in it is found', () => {
  const folder = newFolder();
  const meanings = meaningsIn(folder);
  writeFileSync(meaningsPath(folder), FILE);
  const sorted = WORDS.toSorted();
  expect(sorted.map((word) => meanings(word)?.[0]?.senses[0]?.gloss)).toEqual(sorted);
  expect(['a', 'ab', 'w', 'zzz', '__proto__'].map(meanings)).toEqual([[], [], [], [], []]);
});

test.each([
  ['empty', Buffer.alloc(0)],
  ['cut short', FILE.subarray(0, -1)],
  ['of another version', Buffer.from(FILE.toString('latin1').replace('"version":1', '"version":2'), 'latin1')],
  ['changed in one byte', FILE.with(-20, FILE.at(-20)! ^ 1)],
])('a file that is %s gives no meanings, until it is mended', (_, bytes) => {
  const folder = newFolder();
  const meanings = meaningsIn(folder);
  writeFileSync(meaningsPath(folder), bytes);
  expect(meanings('w999')).toBeNull();
  writeFileSync(meaningsPath(folder), FILE);
  expect(meanings('w999')).toHaveLength(1);
});
