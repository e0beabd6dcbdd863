import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../../../e2e/harness/fixtures.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { findDefinition, makeGlossary, WordListStore } from './list-store.ts';

const odd = wordListOf('english', 'Odd', ['QZ']);
const other = wordListOf('english', 'Other', ['ZQ']);

test('a damaged copy is made again while its list is to hand', () => {
  const folder = newFolder();
  const { startupList: opening } = new WordListStore(folder, odd);
  writeFileSync(join(folder, 'words', `${odd.hash}.graph`), 'damaged');
  expect(new WordListStore(folder, odd).startupList.hash).toEqual(opening.hash);
  expect(new WordListStore(folder, other).list(opening).has(['Q', 'Z'])).toBe(true);
});

test('a game whose list is lost goes on with the built-in one', () => {
  expect(new WordListStore(newFolder(), other).list(odd).has(['C', 'A', 'T'])).toBe(true);
});

test('a folder that takes no copy is named', () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'words'), '');
  expect(() => new WordListStore(folder, odd)).toThrow(`cannot be kept in ${join(folder, 'words')}`);
});

test('every definition is found, and no other', () => {
  const path = join(newFolder(), 'glossary');
  const word = fc.stringMatching(/^[ABÑÖ]{2,4}$/);
  const text = fc
    .tuple(fc.constantFrom('x', 'é', '語', '🍌'), fc.integer({ min: 1, max: 400 }))
    .map(([sign, times]) => sign.repeat(times));
  fc.assert(
    fc.property(fc.dictionary(word, text), word, (defined, other) => {
      writeFileSync(path, makeGlossary(new Map(Object.entries(defined))));
      for (const asked of [other, ...Object.keys(defined)]) expect(findDefinition(path, asked)).toBe(defined[asked]);
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('a definition is kept on one line, and cut if it is very long', () => {
  const path = join(newFolder(), 'glossary');
  writeFileSync(
    path,
    makeGlossary(
      new Map([
        ['AB', 'one\r\n\ttwo'],
        ['BA', '語'.repeat(9000)],
        ['CA', 'last'],
      ]),
    ),
  );
  expect(['AB', 'BA', 'CA'].map((word) => findDefinition(path, word))).toEqual([
    'one two',
    `${'語'.repeat(800)}…`,
    'last',
  ]);
});
