import { z } from 'zod';
import { parseJson } from '../../../../shared/base/json.ts';

/** A line of a word file that holds something, or an item of a JSON array. */
export interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly afterBlank: boolean;
}

/** How much of a file's start is looked at to tell its form. */
const SAMPLE_ROWS = 200;

/** What a header calls the column of words. */
export const WORD_COLUMN = /^(words?|word ?list|terms?|entry|headword|lemma|spelling|mots?|palabras?|wort)$/i;

const DELIMITERS = ['\t', ';', ',', '|'];

/** Rows that can be gone through more than once, and never lie in memory together. Nothing if JSON is unusable. */
export function rowsOf(text: string): Iterable<Row> | undefined {
  if (isJson(text)) return jsonRows(text);
  const delimiter = DELIMITERS.find((candidate) => splitsMostRows(text, candidate)) ?? '\t';
  return { [Symbol.iterator]: () => delimitedRows(text, delimiter) };
}

export function isJson(text: string): boolean {
  return /^\s*(\[\s*["{[\]]|\{\s*["}])/.test(text);
}

export function sampleOf(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (sample.push(row) === SAMPLE_ROWS) break;
  return sample;
}

/** A comma within a definition is no delimiter: the word's cell would hold a space. It is the first, unless a header says. */
function splitsMostRows(text: string, delimiter: string): boolean {
  const sample = sampleOf(delimitedRows(text, delimiter));
  const header = sample.find(({ cells }) => cells.length > 1)?.cells ?? [];
  const column = Math.max(
    header.findIndex((cell) => WORD_COLUMN.test(cell)),
    0,
  );
  const split = sample.filter(({ cells }) => cells.length > 1 && !/\s/.test(cells[column] ?? ''));
  return split.length > 0 && split.length >= sample.length / 2;
}

function* delimitedRows(text: string, delimiter: string): Generator<Row> {
  const comment = /[ \t]*#[^\r\n]*(?:\r\n?|\n|$)/y;
  // Definitions after a tab use quotation marks freely, so only a CSV's quoted cell may run over several lines.
  const unquoted = delimiter === '\t' ? '[^"\\r\\n]' : '[^"]';
  const quoted = ` *"(${unquoted}{0,9999}(?:""${unquoted}{0,9999}){0,99})" *`;
  const cell = new RegExp(`(?:${quoted}|([^${delimiter}\\r\\n]*))([${delimiter}]|\\r\\n?|\\n|$)`, 'y');
  let afterBlank = false;

  for (let at = 0, line = 1; at < text.length; line++) {
    comment.lastIndex = at;
    if (comment.test(text)) {
      at = comment.lastIndex;
      continue;
    }
    const cells: string[] = [];
    const row: Row = { line, cells, afterBlank };
    for (let end: string | undefined = delimiter; end === delimiter; at = cell.lastIndex) {
      cell.lastIndex = at;
      const [, inQuotes, plain = '', ending] = cell.exec(text) ?? [];
      cells.push(tidy(inQuotes?.replaceAll('""', '"') ?? plain));
      line += inQuotes?.match(/\r\n?|\n/g)?.length ?? 0;
      end = ending;
    }
    afterBlank = cells.every((content) => content === '');
    if (!afterBlank) yield row;
  }
}

/** Drops what cannot be seen: spaces at either end, zero-width marks, soft hyphens, a DOS end-of-file mark. */
function tidy(cell: string): string {
  return cell.replace(/\p{Cf}|[^\P{Cc}\s]/gu, '').trim();
}

const jsonItems = z.array(z.union([z.string(), z.object({ word: z.string(), definition: z.string().nullish() })]));
const jsonFile = z.union([jsonItems, z.object({ words: jsonItems }).transform(({ words }) => words)]);

function jsonRows(text: string): Row[] | undefined {
  return jsonFile.safeParse(parseJson(text.trim())).data?.map((item, index) => ({
    line: index + 1,
    cells: (typeof item === 'string' ? [item] : [item.word, item.definition ?? '']).map(tidy),
    afterBlank: false,
  }));
}
