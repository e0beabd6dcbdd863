import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type AnyNode, type ecmaVersion } from 'acorn';
import { full } from 'acorn-walk';
import { lackedByText } from './styles.ts';
import { find, lacks, MDN, partsOf, type Browser } from './support.ts';

const { api, javascript } = MDN;
const builtins = find(javascript, 'builtins') ?? {};

/** The interfaces whose properties are looked for as well as their methods. Those of the rest clash with our own names. */
const ELEMENTS = ['Element', 'HTMLElement', 'Document'];
/** Their new methods are not excused by a namesake in some corner of the DOM. */
const COLLECTIONS = ['Array', 'String', 'Map', 'Set'];
const GIVES_ITERATOR = ['keys', 'values', 'entries', 'matchAll'];

const globalNamed = (name: string): Identifier | undefined =>
  find(builtins, name) ?? find(api, name) ?? find(api, 'Window', name);

/** A built script has no types, so a member counts as lacking when nothing that the browser has goes by its name. */
function lackedMembers(browser: Browser): { methods: Set<string>; properties: Set<string> } {
  const owners = [...partsOf(builtins), ...partsOf(api)].filter(([, owner]) => !lacks(browser, owner));
  const members = owners.flatMap(([owner, feature]) =>
    partsOf(feature).map(([name, member]) => ({ owner, name, isLacking: lacks(browser, member) })),
  );
  const had = (from: typeof members): Set<string> =>
    new Set(from.filter(({ isLacking }) => !isLacking).map(({ name }) => name));
  const ofCollections = members.filter(({ owner }) => COLLECTIONS.includes(owner));
  const [hadByAny, hadByCollections] = [had(members), had(ofCollections)];
  const lacked = [
    ...members.filter(({ name }) => !hadByAny.has(name)),
    ...ofCollections.filter(({ name }) => !hadByCollections.has(name)),
  ];
  return {
    methods: new Set(lacked.map(({ name }) => name)),
    properties: new Set(lacked.filter(({ owner }) => ELEMENTS.includes(owner)).map(({ name }) => name)),
  };
}

/** The `b` and the `a` of `a.b`. */
function memberOf(node: AnyNode): { name: string; object: AnyNode; of: string | undefined } | undefined {
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return undefined;
  const { object, property } = node;
  return { name: property.name, object, of: object.type === 'Identifier' ? object.name : undefined };
}

/** Makes a function that lists what a script uses and the browser lacks. Syntax newer than `syntax` throws. */
export function scriptChecker(browser: Browser, syntax: ecmaVersion): (source: string) => string[] {
  const { methods, properties } = lackedMembers(browser);
  const ifLacking = (name: string, feature: Identifier | undefined): string[] =>
    lacks(browser, feature) ? [name] : [];

  function lackedByMember(node: AnyNode): string[] {
    const { name = '', of = '' } = memberOf(node) ?? {};
    if (of === 'window' || of === 'globalThis') return ifLacking(name, globalNamed(name));
    // `crypto` is a `Crypto`, and `navigator` a `Navigator`.
    const owner = globalNamed(of) && globalNamed(of.charAt(0).toUpperCase() + of.slice(1));
    const feature = owner && (find(owner, `${name}_static`) ?? find(owner, name));
    if (feature) return ifLacking(`${of}.${name}`, feature);
    return properties.has(name) ? [`.${name}`] : [];
  }

  function lackedByCall(callee: AnyNode, options: AnyNode | undefined): string[] {
    const member = memberOf(callee);
    const name = member?.name ?? (callee.type === 'Identifier' ? callee.name : '');
    if (name === 'addEventListener' && options?.type === 'ObjectExpression') {
      const listening = find(api, 'EventTarget', name, 'options_parameter') ?? {};
      return options.properties.flatMap((option) => {
        const key = option.type === 'Property' && option.key.type === 'Identifier' ? option.key.name : '';
        return ifLacking(`${name}'s ${key}`, find(listening, `options_${key}_parameter`));
      });
    }
    if (!member || globalNamed(member.of ?? '')) return [];
    const source = member.object.type === 'CallExpression' ? memberOf(member.object.callee) : undefined;
    if (source && source.of !== 'Object' && GIVES_ITERATOR.includes(source.name)) {
      return ifLacking(`an iterator's ${name}`, find(builtins, 'Iterator', name));
    }
    return methods.has(name) ? [`.${name}`] : [];
  }

  function lackedBy(node: AnyNode): string[] {
    switch (node.type) {
      case 'Identifier':
        // The minifier's own names are shorter.
        return node.name.length > 3 ? ifLacking(node.name, globalNamed(node.name)) : [];
      case 'MemberExpression':
        return lackedByMember(node);
      case 'CallExpression':
        return lackedByCall(node.callee, node.arguments[2]);
      case 'Literal':
        return typeof node.value === 'string' ? lackedByText(browser, node.value) : [];
      case 'TemplateLiteral':
        return lackedByText(browser, node.quasis.map(({ value }) => value.raw).join('0'));
      default:
        return [];
    }
  }

  return (source) => {
    const found: string[] = [];
    full(parse(source, { ecmaVersion: syntax, sourceType: 'module' }), (node) => found.push(...lackedBy(node)));
    return [...new Set(found)];
  };
}
