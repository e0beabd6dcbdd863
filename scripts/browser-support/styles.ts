import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type ChildNode } from 'postcss';
import { find, lacks, MDN, partsOf, type Browser } from './support.ts';

type Use = readonly [name: string, feature: Identifier | undefined];

/** Units that the tables list by their family. */
const UNIT_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
];

const css = (...path: string[]): Identifier | undefined => find(MDN.css, ...path);
const matches = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, name = '']) => name);

/** Functions are listed by themselves, or under the type that they make. */
function functionNamed(name: string): Identifier | undefined {
  const types = partsOf(css('types')).map(([, type]) => find(type, name));
  return css('types', name) ?? types.find(Boolean);
}

function usesOfValue(value: string): Use[] {
  const text = value.replace(/url\(.*?\)|#\w+|--[\w-]+/g, '');
  return [
    ...matches(text, /([a-z][\w-]*)\(/g).map((name): Use => [`${name}()`, functionNamed(name)]),
    ...matches(text, /\d([a-z]+)\b/g).map((unit): Use => {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      return [unit, css('types', 'length', family ?? unit)];
    }),
  ];
}

function usesOf(node: ChildNode): Use[] {
  switch (node.type) {
    case 'atrule':
      return [
        [`@${node.name}`, css('at-rules', node.name)],
        ...matches(node.params, /\(([\w-]+)/g).map((name): Use => [`(${name})`, css('at-rules', node.name, name)]),
        ['a range in @media', /[<>]/.test(node.params) ? css('at-rules', node.name, 'range_syntax') : undefined],
      ];
    case 'rule':
      return [
        ...matches(node.selector, /:([\w-]+)/g).map((name): Use => [`:${name}`, css('selectors', name)]),
        [
          'a list in :not()',
          /:not\([^()]*[, >]/.test(node.selector) ? css('selectors', 'not', 'selector_list') : undefined,
        ],
        ['nesting', node.parent?.type === 'rule' ? css('selectors', 'nesting') : undefined],
      ];
    case 'decl': {
      const property = css('properties', node.prop);
      const keywords = node.value
        .split(/[ ,]+/)
        .map((word): Use => [`${node.prop}: ${word}`, property && find(property, word)]);
      return [[node.prop, property], ...keywords, ...usesOfValue(node.value)];
    }
    case 'comment':
      return [];
  }
}

const lacking = (browser: Browser, uses: readonly Use[]): string[] =>
  uses.filter(([, feature]) => lacks(browser, feature)).map(([name]) => name);

/** What a style sheet uses and the browser lacks. Whatever is under `@supports` has asked first. */
export function lackedByStyles(browser: Browser, source: string): string[] {
  const sheet = parse(source);
  sheet.walkAtRules('supports', (rule) => void rule.remove());
  const uses: Use[] = [];
  sheet.walk((node) => void uses.push(...usesOf(node)));
  return [...new Set(lacking(browser, uses))];
}

/** For the text in a script, which may be a style, a selector or markup. */
export function lackedByText(browser: Browser, text: string): string[] {
  return lacking(browser, [
    ...usesOfValue(text),
    ...matches(text, /:([a-z-]+)\(/g).map((name): Use => [`:${name}`, css('selectors', name)]),
    ...matches(text, /<([a-z]+)/g).map((name): Use => [`<${name}>`, find(MDN.html, 'elements', name)]),
    ...matches(text, / ([a-z]+)=/g).map((name): Use => [name, find(MDN.html, 'global_attributes', name)]),
  ]);
}
