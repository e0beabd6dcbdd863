import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../testing/evening.ts';
import { findDefinition, makeGlossary } from './glossary.ts';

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
