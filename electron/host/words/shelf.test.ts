import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordListOf } from '../../../shared/words/word-list.ts';
import { newFolder } from '../testing/evening.ts';
import { WordListStore } from './shelf.ts';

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
