import { GettextExtractor, JsExtractors } from 'gettext-extractor';
import { readdirSync, readFileSync } from 'node:fs';
import PO from 'pofile';
import { parse } from 'svelte/compiler';
import { areaOf, keyOf, readCatalogue, type Entry } from './catalogues.ts';
import { mapHtmlText } from './html.ts';

const MARKS = [
  JsExtractors.callExpression(['t', 'rich'], { arguments: { text: 0 } }),
  JsExtractors.callExpression('tc', { arguments: { context: 0, text: 1 } }),
  JsExtractors.callExpression('plural', { arguments: { text: 1, textPlural: 2 } }),
];

export function sourceFiles(): string[] {
  return ['renderer', 'shared', 'electron']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(ts|svelte|html)$/.test(file) && !/\.test\.ts$|\/testing\/|\/\./.test(file))
    .sort();
}

export function areas(): string[] {
  return [...new Set(sourceFiles().flatMap((file) => areaOf(file) ?? []))];
}

/** Every message that is marked in an area's source. */
export function extract(area: string): Entry[] {
  const extractor = new GettextExtractor();
  const parser = extractor.createJsParser(MARKS);
  for (const file of sourceFiles().filter((file) => areaOf(file) === area)) {
    const source = readFileSync(file, 'utf8');
    if (!file.endsWith('.html') && !/\/messages\.ts|\bt\(/.test(source)) continue;
    if (file.endsWith('.ts')) parser.parseString(source, file);
    else if (file.endsWith('.svelte')) parser.parseString(callsIn(source), file);
    else mapHtmlText(source, (text) => (extractor.addMessage({ text, references: [file], comments: [] }), text));
  }
  return PO.parse(extractor.getPotString()).items.map((entry) => {
    // Line numbers would change the catalogues at every edit.
    entry.references = [...new Set(entry.references.map((place) => place.replace(/:\d+$/, '')))];
    return entry;
  });
}

/** The extractor reads TypeScript, so it is given each outermost call in a component's scripts and markup. */
function callsIn(component: string): string {
  function calls(node: unknown): string[] {
    if (typeof node !== 'object' || node === null) return [];
    const { type, start, end } = node as { type?: string; start?: number; end?: number };
    return type === 'CallExpression' ? [component.slice(start, end)] : Object.values(node).flatMap(calls);
  }
  return calls(parse(component, { modern: true })).join(';\n');
}

/** The messages, each with what its catalogue has for it so far. */
export function withTranslations(messages: readonly Entry[], language: string, area: string): Entry[] {
  const catalogue = readCatalogue(language, area);
  return messages.map((message) => {
    const old = catalogue.get(keyOf(message));
    const entry = Object.assign(new PO.Item(), message);
    if (!old) return entry;
    const flags = old.msgid_plural === message.msgid_plural ? old.flags : { fuzzy: true };
    return Object.assign(entry, { msgstr: old.msgstr, comments: old.comments, flags });
  });
}
