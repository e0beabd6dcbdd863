import { expect, test } from 'vitest';
import { withoutWhere } from './tv-styles.ts';

test.each([
  { given: '.card', built: '.card++++' },
  { given: 'ol.svelte-a li:where(.svelte-a)', built: 'ol.svelte-a li.svelte-a+++' },
  {
    given: 'a.svelte-a b:where(.svelte-a) i:where(.svelte-a)::after',
    built: 'a.svelte-a b.svelte-a i.svelte-a++::after',
  },
  { given: '::before', built: '++++::before' },
])('$given gains four classes', ({ given, built }) => {
  expect(withoutWhere(given)).toBe(built.replaceAll('+', ':not(._)'));
});

test('a selector that would gain more fails the build', () => {
  expect(() => withoutWhere(`a${' b:where(.svelte-a)'.repeat(5)}`)).toThrow('too many parts');
});
