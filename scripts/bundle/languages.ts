import { createHash } from 'node:crypto';
import { posix, relative } from 'node:path';
import { normalizePath, parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { areaOf, faultOf, keyOf, readCatalogue, TRANSLATED, type Entry } from '../messages/catalogues.ts';
import { mapHtmlText } from '../messages/html.ts';
import { MADE_UP, madeUp } from '../messages/made-up.ts';

/** One text, by language. */
type Texts = Record<string, string>;

const MARKS = ['t', 'tc', 'plural', 'rich'];
/** A call and not a string, or the minifier would work out `.length` or `.slice()` from the token itself. */
const TOKEN = /__message_[\da-f]{12}\(\)/g;

/**
 * Bundles the page once, with a token for each message, and then writes a copy of its scripts and HTML in each language:
 * `index.fr.html` loads `assets/fr/`. So a device fetches no catalogue, and only the text of the screens that it opens.
 */
export function translate(): Plugin {
  const catalogues = new Map<string, Map<string, Entry>>();
  const tokens = new Map<string, Texts>();

  /** What is not translated stays in English. The tests refuse that, but a build must work in the meantime. */
  function textsOf(area: string, key: string, english: string, form = 0): Texts {
    const translations = TRANSLATED.map((language) => {
      const catalogue = catalogues.get(`${language}/${area}`) ?? readCatalogue(language, area);
      catalogues.set(`${language}/${area}`, catalogue);
      const entry = catalogue.get(key);
      return [language, (entry && !faultOf(entry) && entry.msgstr[form]) || english] as const;
    });
    return { ...Object.fromEntries(translations), en: english, [MADE_UP]: madeUp(english) };
  }

  /** Made from every translation, so that mending one renames the file that holds it, and no cache keeps the old one. */
  function tokenFor(texts: Texts): string {
    const token = `__message_${createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 12)}()`;
    tokens.set(token, texts);
    return `/* @__PURE__ */ ${token}`;
  }

  function editsOf(call: ESTree.CallExpression, mark: string, area: string): [ESTree.Span, string][] {
    const literal = (index: number): ESTree.StringLiteral => {
      const argument = call.arguments[index];
      if (argument?.type === 'Literal' && typeof argument.value === 'string') return argument;
      throw new Error(`The text of ${mark}() must be written out in the call, in plain quotes.`);
    };
    const forms = mark === 'plural' ? [literal(1), literal(2)] : [literal(mark === 'tc' ? 1 : 0)];
    const key = keyOf({ msgctxt: mark === 'tc' ? literal(0).value : '', msgid: forms[0]?.value ?? '' });
    const needsNoCall = mark !== 'plural' && call.arguments.at(-1) === forms[0];
    return forms.map((text, form) => [needsNoCall ? call : text, tokenFor(textsOf(area, key, text.value, form))]);
  }

  return {
    name: 'translate',
    enforce: 'post',
    transform: {
      filter: { id: /\.(ts|svelte)$/, code: '/messages.ts' },
      handler(code, id) {
        const area = areaOf(normalizePath(relative('.', id))) ?? '';
        const edits: [ESTree.Span, string][] = [];
        new Visitor({
          CallExpression(call) {
            const name = call.callee.type === 'Identifier' ? call.callee.name : '';
            if (MARKS.includes(name)) edits.push(...editsOf(call, name, area));
          },
        }).visit(parseSync('module.js', code).program);
        edits.sort(([a], [b]) => b.start - a.start);
        const edited = edits.reduce((text, [{ start, end }, by]) => text.slice(0, start) + by + text.slice(end), code);
        return { code: edited, map: null };
      },
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const pages = Object.values(bundle).flatMap((file) =>
          file.type === 'asset' && file.fileName.endsWith('.html') ? file : [],
        );
        const filled = (code: string, language: string): string =>
          code.replace(TOKEN, (token) => JSON.stringify(tokens.get(token)?.[language]));

        for (const language of [...TRANSLATED, MADE_UP]) {
          const moved = (path: string): string => posix.join(posix.dirname(path), language, posix.basename(path));
          const relinked = (text: string): string =>
            text.replace(/assets\/[\w./-]+\.js/g, (path) => (bundle[path]?.type === 'chunk' ? moved(path) : path));
          for (const { fileName, code } of chunks) {
            this.emitFile({ type: 'asset', fileName: moved(fileName), source: relinked(filled(code, language)) });
          }
          for (const { fileName, source } of pages) {
            const html = relinked(String(source)).replace('<html lang="en"', `<html lang="${language}"`);
            const translated = mapHtmlText(html, (text) => textsOf('app', text, text)[language] ?? text);
            this.emitFile({
              type: 'asset',
              fileName: fileName.replace(/html$/, `${language}.html`),
              source: translated,
            });
          }
        }
        for (const chunk of chunks) {
          chunk.code = filled(chunk.code, 'en');
          if (chunk.code.includes('__message_')) this.error(`The minifier has changed a token in ${chunk.fileName}.`);
        }
      },
    },
  };
}

/** As JSON, for `electron/host/system/translations.ts`. */
export function hostTranslations(): string {
  const inLanguage = (language: string): Record<string, string[]> => {
    const entries = ['shared', 'desktop'].flatMap((area) => [...readCatalogue(language, area).values()]);
    return Object.fromEntries(entries.filter((entry) => !faultOf(entry)).map(({ msgid, msgstr }) => [msgid, msgstr]));
  };
  return JSON.stringify(Object.fromEntries(TRANSLATED.map((language) => [language, inLanguage(language)])));
}
