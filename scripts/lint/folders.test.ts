import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.ts';
import { folderProblems } from './folders.ts';

const problemsOf = (...imports: string[]) =>
  folderProblems(new Map(imports.map((line) => line.split(' > ')).map(([file, ...targets]) => [file!, targets])));

test.each([
  { why: 'two folders', imports: ['shared/a/x.ts > shared/b/x.ts', 'shared/b/y.ts > shared/a/y.ts'] },
  { why: 'subfolders of each', imports: ['shared/a/c/x.ts > shared/b/x.ts', 'shared/b/d/y.ts > shared/a/e/y.ts'] },
  {
    why: 'a folder and its subfolder',
    imports: ['shared/a/x.ts > shared/a/b/x.ts', 'shared/a/b/y.ts > shared/a/y.ts'],
  },
  { why: 'a file in a root', imports: ['shared/x.ts > shared/a/x.ts', 'shared/a/y.ts > shared/x.ts'] },
])('finds a cycle through $why, and names its imports', ({ imports }) => {
  expect(problemsOf(...imports)).toEqual([['A cycle of folders:', ...imports].join('\n  ').replaceAll('>', '→')]);
});

test('imports within a folder, and imports that go one way, are no cycle', () => {
  expect(
    problemsOf('shared/top.ts > shared/a/x.ts', 'shared/a/x.ts > shared/a/y.ts', 'shared/a/y.ts > shared/bottom.ts'),
  ).toEqual([]);
});

test('a folder may hold 25 files, and not 26', () => {
  const files = range(26).map((index) => `shared/a/${index}.ts`);
  expect(problemsOf(...files.slice(1))).toEqual([]);
  expect(problemsOf(...files)).toEqual(['shared/a holds 26 source files. The limit is 25.']);
});
