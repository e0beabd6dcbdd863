import { expect, test } from 'vitest';
import { checkPatterns, SABOTAGES } from './sabotage.ts';

// The sabotages themselves each need a build, so `npm run soak -- sabotage` runs them.

test('every sabotage still matches the source', () => {
  expect(() => checkPatterns(SABOTAGES)).not.toThrow();
});

test.each([
  { file: 'package.json', from: 'no such text', times: 0 },
  { file: 'no-such-file.ts', from: 'anything', times: 0 },
  { file: 'package.json', from: '"dependencies"', times: 1 },
])('a sabotage must match its source exactly once: $from in $file', ({ file, from, times }) => {
  const check = () => checkPatterns([{ file, from, to: '' }]);
  if (times === 1) expect(check).not.toThrow();
  else expect(check).toThrow(`${file} holds "${from}" ${times} times`);
});
