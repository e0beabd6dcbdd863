// What people bring in place of a word file. Some of these would pass for one, and give a list with words missing.
import { extname } from 'node:path';
import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';

const ADVICE = {
  workbook: 'holds binary data: it is a workbook. Save the sheet of words as CSV, and use that.',
  document: 'is a formatted document. Save it as plain text, and use that.',
  archive: 'holds binary data: it is an archive. Unpack it, and use the word file inside.',
  graph: 'holds binary data: it is a compiled word graph. Use the list of words that it was made from.',
  hunspell:
    'is from a Hunspell spelling dictionary, which holds stems and rules and not whole words. ' +
    'Expand it first, as with "unmunch FILE.dic FILE.aff", and use the result.',
  binary: 'holds binary data. Save the word file as plain text.',
} as const;

type OtherFormat = keyof typeof ADVICE;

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

/** A word file's text, or what the file is instead and what to do about that. */
export async function decodeWordFile(name: string, bytes: Uint8Array): Promise<Result<string, string>> {
  const { decodeText } = await import('../../system/text.ts');
  const text = decodeText(bytes);
  const refuseAs = (format: OtherFormat) => refuse(`${name} ${ADVICE[format]}`);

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
