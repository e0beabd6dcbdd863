// What people bring in place of a word file. Some of these would pass for one, and give a list with words missing.
import { extname } from 'node:path';
import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import type { FileRefusal, OtherFormat } from '../../../../shared/protocol/file-refusals.ts';

/* eslint-disable no-control-regex -- signatures are bytes */
/** The first that matches the start of the file. Workbooks and documents are zip files too. */
const SIGNATURES: readonly (readonly [RegExp, OtherFormat])[] = [
  [/^PK\x03\x04.*(xl\/|opendocument\.spreadsheet)/s, 'workbook'],
  [/^PK\x03\x04.*(word\/|opendocument\.text)|^%PDF-|^\{\\rtf|^\s*<(!DOCTYPE|!doctype|html|\?xml)/s, 'document'],
  [/^(PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar[ \0])/s, 'archive'],
  [/^TWG!/, 'graph'],
];

/* eslint-enable no-control-regex */

const EXTENSIONS: readonly (readonly [RegExp, OtherFormat])[] = [
  [/^\.(xls[xmb]?|ods|numbers)$/i, 'workbook'],
  [/^\.(docx?|odt|pages)$/i, 'document'],
  [/^\.(kwg|kad|kbwg|dawg|dwg|gaddag|graph)$/i, 'graph'],
];

/** A word file's text, or what the file is instead. */
export async function decodeWordFile(name: string, bytes: Uint8Array): Promise<Result<string, FileRefusal>> {
  const { decodeText } = await import('../../system/text.ts');
  const text = decodeText(bytes);
  const refuseAs = (format: OtherFormat) => refuse<FileRefusal>({ code: 'not-a-word-file', file: name, format });

  const start = Buffer.from(bytes.subarray(0, 8192)).toString('latin1');
  const signed = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (signed === undefined && text !== undefined) return isHunspell(text) ? refuseAs('hunspell') : succeed(text);
  // The name says more than the bytes do: most word graphs have no signature.
  return refuseAs(EXTENSIONS.find(([extension]) => extension.test(extname(name)))?.[1] ?? signed ?? 'binary');
}

/** A dictionary opens with its count, and its stems have flags after a slash. Its rules are in an affix file. */
function isHunspell(text: string): boolean {
  const start = text.slice(0, 200_000);
  const [first = '', ...others] = start.split(/[\r\n]+/).filter((line) => /^[^\s#]/.test(line));
  const isCounted = /^\d+\s*$/.test(first);
  const flagged = others.filter((line) =>
    (isCounted ? /^[^\s/]+\/(?![a-z]{2,}\s*$)\S/ : /^[^\s/]*\p{Ll}\/\S*[A-Z\d]/u).test(line),
  );
  return flagged.length > others.length / (isCounted ? 20 : 4) || /^[PS]FX +\S+ +[YN] +\d/m.test(start);
}
