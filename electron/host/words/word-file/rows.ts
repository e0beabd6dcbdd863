import { CsvError, parse, type Options } from 'csv-parse/sync';
import { z } from 'zod';
import { parseJson } from '../../../../shared/base/json.ts';
import type { WordFileChoices } from '../../../../shared/protocol/word-files.ts';

/** A line of a word file that holds something, or an item of a JSON array. */
export interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly afterBlank: boolean;
  /** Whether it is from a file in which a second cell is a definition by custom: tab-separated text, or JSON. */
  readonly isTabbed: boolean;
}

/** How much of a file's start is looked at to tell its form. */
const SAMPLE_ROWS = 200;

/** What a header calls the column of words. */
export const WORD_COLUMN = /^(words?|word ?list|terms?|entry|headword|lemma|spelling|mots?|palabras?|wort|wörter)$/i;

const DELIMITERS = ['\t', ';', ',', '|'];
const COMMENT = /^[ \t]*#/;
const QUOTED_CELL = /^ *"([^"]*(?:""[^"]*){0,99})" *$/;

/** A file is parsed in batches, so that a stray quotation mark costs one line and not the rest of the file. */
const CSV_BATCH_LINES = 200;
const CSV_OPTIONS: Options = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, trim: true };

/** Rows that can be iterated more than once, and are parsed as they are needed. `undefined` if JSON is unusable. */
export function rowsOf(text: string, choices: WordFileChoices): Iterable<Row> | undefined {
  if (isJson(text)) return jsonRows(text);
  const lines = text.split(/\r\n?|\n/);
  const delimiter =
    DELIMITERS.find((candidate) => splitsMostRows(lines, candidate)) ??
    (choices.lines === 'definitions' && choices.column === undefined
      ? undefined
      : DELIMITERS.find((candidate) => leadsToWords(lines, candidate))) ??
    '\t';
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

/** The first cell may hold spaces, as "Ann Lee" does, if a word comes straight after the delimiter on most lines. */
function leadsToWords(lines: readonly string[], delimiter: string): boolean {
  const sample = sampleOf(delimitedRows(lines, delimiter));
  const isTight = ({ line }: Row): boolean => /^\S/.test(lines[line - 1]?.split(delimiter)[1] ?? '');
  const split = sample.filter((row) => isTight(row) && row.cells.slice(1).some((cell) => /^\p{L}+$/u.test(cell)));
  return split.length > sample.length / 2;
}

function* delimitedRows(lines: readonly string[], delimiter: string): Generator<Row> {
  let afterBlank = false;
  for (let at = 0; at < lines.length;) {
    // Tab-separated text is not CSV: its definitions use quotation marks freely, and no cell runs over several lines.
    const records = delimiter === '\t' ? [] : parseCsv(lines.slice(at, at + CSV_BATCH_LINES).join('\n'), delimiter);
    for (const record of records.length > 0 ? records : [splitLine(lines[at] ?? '', delimiter)]) {
      const row: Row = { line: at + 1, cells: record.map(stripInvisible), afterBlank, isTabbed: delimiter === '\t' };
      const isComment = COMMENT.test(lines[at] ?? '');
      at += records.length > 0 ? record.join('').split('\n').length : 1;
      if (isComment) continue;
      afterBlank = row.cells.every((cell) => cell === '');
      if (!afterBlank) yield row;
    }
  }
}

/** Stops before a record with an unclosed quotation mark, which would swallow the words on the lines below it. */
function parseCsv(text: string, delimiter: string, count = -1): string[][] {
  try {
    const records = parse(text, { ...CSV_OPTIONS, delimiter, to: count });
    const unclosed = records.findIndex((cells) =>
      cells.some((cell) => cell.includes('\n') && (cell.startsWith('"') || COMMENT.test(cells[0] ?? ''))),
    );
    return unclosed < 0 ? records : records.slice(0, unclosed);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return Number(error.records) > 0 ? parseCsv(text, delimiter, Number(error.records)) : [];
  }
}

/** For a line that is not CSV. A spreadsheet may still have quoted its cells, and one of those may hold the delimiter. */
function splitLine(line: string, delimiter: string): string[] {
  const cells = line.split(delimiter);
  const isCutInQuotes = cells.slice(0, -1).some((cell) => /^ *"/.test(cell) && !QUOTED_CELL.test(cell));
  const [record] = isCutInQuotes ? parseCsv(line, delimiter) : [];
  return record ?? cells.map((cell) => QUOTED_CELL.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell);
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
    isTabbed: true,
  }));
}
