import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scriptChecker } from './scripts.ts';
import { lackedByStyles } from './styles.ts';

const TV = { name: 'chrome', version: 87 } as const;
const lackedByScript = scriptChecker(TV, 2021);
const FOLDER = 'out/renderer/assets/tv';

/** Each feature, with the module of core-js or the line of `polyfills.ts` that supplies it. */
const POLYFILLS: Record<string, string> = {
  '.at': 'es.array.at.js',
  '.findLast': 'es.array.find-last.js',
  '.findLastIndex': 'es.array.find-last-index.js',
  '.toReversed': 'es.array.to-reversed.js',
  '.toSorted': 'es.array.to-sorted.js',
  'Object.hasOwn': 'es.object.has-own.js',
  'AbortSignal.timeout': '.timeout ??=',
  reportError: '.reportError ??=',
};

const EXCUSED = [
  // A method of Svelte's own.
  '.capture',
  // For Save as a picture, which the display does not offer.
  '.roundRect',
];

/** A browser without these skips them, and the display is only a little plainer. */
const NICETIES = [
  'text-wrap',
  'text-wrap: balance',
  'line-clamp',
  'scrollbar-color',
  'scrollbar-width',
  'scrollbar-width: thin',
  '(forced-colors)',
  'forced-color-adjust',
  'forced-color-adjust: none',
];

function lackedBy(ending: string, check: (source: string) => string[], excused: readonly string[]): string[] {
  // The polyfills name many new features only to test for them.
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(ending) && !file.startsWith('polyfills'));
  expect(files.length).toBeGreaterThan(4);
  return files.flatMap((file) =>
    check(readFileSync(join(FOLDER, file), 'utf8'))
      .filter((feature) => !excused.includes(feature))
      .map((feature) => `${feature} in ${file}`),
  );
}

describe('the TV’s build suits Chromium 87', () => {
  test('in its scripts', () => {
    const polyfills = readFileSync('renderer/app/tv/polyfills.ts', 'utf8');
    const supplied = Object.keys(POLYFILLS).filter((feature) => polyfills.includes(POLYFILLS[feature]!));
    expect(lackedBy('.js', lackedByScript, [...supplied, ...EXCUSED])).toEqual([]);
  });

  test('in its styles', () => {
    expect(lackedBy('.css', (source) => lackedByStyles(TV, source), NICETIES)).toEqual([]);
  });
});

describe('the check', () => {
  test.each([
    ['a:has(b) { top: 0 }', ':has'],
    [':is(a, b) { top: 0 }', ':is'],
    ['a:where(.b) { top: 0 }', ':where'],
    ['a:not(.b, .c) { top: 0 }', 'a list in :not()'],
    ['a { b { top: 0 } }', 'nesting'],
    ['@container (width > 1px) { a { top: 0 } }', '@container'],
    ['@layer a { a { top: 0 } }', '@layer'],
    ['@media (width >= 1px) { a { top: 0 } }', 'a range in @media'],
    ['a { container-type: size }', 'container-type'],
    ['a { top: min(1px, 2cqh) }', 'cqh'],
    ['a { height: 90dvh }', 'dvh'],
    ['a { --b: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { aspect-ratio: 1 }', 'aspect-ratio'],
    ['a { scale: 2 }', 'scale'],
    ['a { overflow: clip }', 'overflow: clip'],
  ])('finds in the style %s', (source, feature) => {
    expect(lackedByStyles(TV, source)).toContain(feature);
  });

  test.each([
    ['a.at(-1)', '.at'],
    ['a?.toSorted()', '.toSorted'],
    ['a.findLast(b)', '.findLast'],
    ['structuredClone(a)', 'structuredClone'],
    ['Object.hasOwn(a, b)', 'Object.hasOwn'],
    ['Object.groupBy(a, b)', 'Object.groupBy'],
    ['AbortSignal.any(a)', 'AbortSignal.any'],
    ['crypto.randomUUID()', 'crypto.randomUUID'],
    ['a.keys().map(b)', "an iterator's map"],
    ['addEventListener(a, b, { signal })', "addEventListener's signal"],
    ['a.inert = true', '.inert'],
    ['a(`<div inert=""></div>`)', 'inert'],
    ['a("<search></search>")', '<search>'],
    ['a.style.top = `${b}cqw`', 'cqw'],
  ])('finds in the script %s', (source, feature) => {
    expect(lackedByScript(source)).toContain(feature);
  });

  test.each(['class A { static {} }', '/[a]/v', 'await a'])('refuses the syntax %s', (source) => {
    expect(() => lackedByScript(source)).toThrow(SyntaxError);
  });

  test('passes what Chromium 87 has, and what asks first', () => {
    expect(lackedByScript('a.replaceAll(b, `<dialog>`); a.showModal(); Object.keys(a).map(b); a.at = 1')).toEqual([]);
    const styles = 'a:focus-visible { inset: 0; gap: min(1em, 2vh) } @supports (top: 1cqh) { a { top: 1cqh } }';
    expect(lackedByStyles(TV, styles)).toEqual([]);
  });
});
