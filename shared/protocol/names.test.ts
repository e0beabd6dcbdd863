import { expect, test } from 'vitest';
import { normalizeName } from './names.ts';

test.each(['<b>Zoë</b>', '=1+1', 'محمد', '美'.repeat(40), '👩‍👩‍👧'.repeat(40)])('%s is kept as typed', (name) => {
  expect(normalizeName(name)).toBe(name);
});

test.each(['  Mary \n Ann ', 'Mary\tAnn', 'Mary \u0000 Ann', '\u202EMary Ann\uD800'])('%j is tidied', (typed) => {
  expect(normalizeName(typed)).toBe('Mary Ann');
});

test.each([
  ['empty', ''],
  ['only spaces', ' \n '],
  ['invisible', '\u200B \u3164'],
  ['41 letters long', 'a'.repeat(41)],
  ['one letter under a thousand accents', `a${'\u0301'.repeat(1000)}`],
])('a name that is %s is refused', (_, typed) => {
  expect(normalizeName(typed)).toBeUndefined();
});
