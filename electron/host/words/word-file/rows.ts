import { CsvError, parse, type Options } from 'csv-parse/sync';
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
const COMMENT = /^[ \t]*#/;

/** What stands between a cell's quotation marks, where a mark is written twice. */
const IN_QUOTES = '[^"]*(?:""[^"]*){0,99}';
const OPENS_CELL = new RegExp(`^ *"${IN_QUOTES}$`);
const CLOSES_CELL = new RegExp(`^${IN_QUOTES}" *([;,|]|$)`);

/** A quotation mark that is still open after this many lines is a stray. */
const MAX_RECORD_LINES = 200;
const CSV_OPTIONS: Options = { record_delimiter: '\n', relax_quotes: true, trim: true, to: 1 };

/** Rows that can be iterated more than once, and are parsed as they are needed. `undefined` if JSON is unusable. */
export function rowsOf(text: string): Iterable<Row> | undefined {
  if (isJson(text)) return jsonRows(text);
  const lines = text.split(/\r\n?|\n/);
  const delimiter = DELIMITERS.find((candidate) => splitsMostRows(lines, candidate)) ?? '\t';
  return { [Symbol.iterator]: () => delimitedRows(lines, delimiter) };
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
function splitsMostRows(lines: readonly string[], delimiter: string): boolean {
  const sample = sampleOf(delimitedRows(lines, delimiter));
  const header = sample.find(({ cells }) => cells.length > 1)?.cells ?? [];
  const named = header.findIndex((cell) => WORD_COLUMN.test(cell));
  const column = Math.max(named, 0);
  const split = sample.filter(({ cells }) => cells.length > 1 && !/\s/.test(cells[column] ?? ''));
  return split.length > 0 && split.length >= sample.length / 2;
}

/**
 * The parser is given only the records that run over several lines. On a whole file it builds an error for each row of
 * another length, which is slow, and a stray quotation mark would cost the lines below it.
 */
function* delimitedRows(lines: readonly string[], delimiter: string): Generator<Row> {
  const cellPattern = new RegExp(`(?: *"(${IN_QUOTES})" *|([^${delimiter}]*))[${delimiter}]`, 'g');
  let afterBlank = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (COMMENT.test(line)) continue;
    const matches = [...(line + delimiter).matchAll(cellPattern)];
    // Tab-separated text is not CSV: its definitions use quotation marks freely, and no cell runs over several lines.
    const isOpen = delimiter !== '\t' && matches.some(([, , plain = '']) => OPENS_CELL.test(plain));
    const record = isOpen ? multilineRecord(lines, at, delimiter) : undefined;
    const cells = record ?? matches.map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain);
    const row: Row = { line: at + 1, cells: cells.map(stripInvisible), afterBlank };
    if (record) at += record.join('').split('\n').length - 1;
    afterBlank = row.cells.every((cell) => cell === '');
    if (!afterBlank) yield row;
  }
}

/** `undefined` unless a later line properly closes the cell that line `at` leaves open. */
function multilineRecord(lines: readonly string[], at: number, delimiter: string): string[] | undefined {
  let quotes = 1;
  let last = at;
  while (quotes % 2 === 1 && last < at + MAX_RECORD_LINES) quotes += lines[++last]?.match(/"/g)?.length ?? 0;
  if (!CLOSES_CELL.test(lines[last] ?? '')) return undefined;
  try {
    return parse(lines.slice(at, last + 1).join('\n'), { ...CSV_OPTIONS, delimiter })[0];
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Drops what cannot be seen: spaces at either end, zero-width marks, soft hyphens, a DOS end-of-file mark. */
function stripInvisible(cell: string): string {
  return cell.replace(/\p{Cf}|[^\P{Cc}\s]/gu, '').trim();
}

const jsonItemsSchema = z.array(
  z.union([z.string(), z.object({ word: z.string(), definition: z.string().nullish() })]),
);
const jsonFileSchema = z.union([jsonItemsSchema, z.object({ words: jsonItemsSchema }).transform(({ words }) => words)]);

function jsonRows(text: string): Row[] | undefined {
  return jsonFileSchema.safeParse(parseJson(text.trim())).data?.map((item, index) => ({
    line: index + 1,
    cells: (typeof item === 'string' ? [item] : [item.word, item.definition ?? '']).map(stripInvisible),
    afterBlank: false,
  }));
}
