import { refuse, succeed, type Result } from '../../base/result.ts';
import { spell, type Alphabet } from '../../words/alphabet.ts';
import { LONGEST_WORD, SHORTEST_WORD } from '../../words/word-list.ts';
import { caseOf, entryOf, type Entry } from './entry.ts';
import { hasSeveralWordsPerLine, layoutOf, type FileLayout } from './layout.ts';
import { isJson, rowsOf, sampleOf, type Row } from './rows.ts';

export type SkipReason = 'heading' | 'phrase' | 'punctuated' | 'capital' | 'not-tiles' | 'too-short' | 'too-long';

export interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

export interface Skipped {
  readonly count: number;
  readonly first: readonly SkippedLine[];
  /** A JSON array has items where other files have lines. */
  readonly unit: 'line' | 'item';
}

export interface WordFile {
  /** Folded to the tiles, in the file's order, repeats included. */
  readonly words: readonly string[];
  readonly definitions: ReadonlyMap<string, string>;
  readonly skipped: Skipped;
  /** How many were skipped for each reason. */
  readonly reasons: ReadonlyMap<SkipReason, number>;
}

export type WordFileRefusal =
  | { readonly code: 'empty' }
  | { readonly code: 'bad-json' }
  | { readonly code: 'several-words-a-line'; readonly line: number }
  | { readonly code: 'no-words'; readonly skipped: Skipped };

const SKIPS_NAMED = 5;
const ROWS_BETWEEN_REPORTS = 10_000;

/** Reads a list of words in any of the forms that people keep them in. `onProgress` hears of shares from 0 to 1. */
export function parseWordFile(
  text: string,
  alphabet: Alphabet,
  onProgress?: (share: number) => void,
): Result<WordFile, WordFileRefusal> {
  const rows = rowsOf(text);
  if (!rows) return refuse({ code: 'bad-json' });
  const sample = sampleOf(rows);
  if (sample.length === 0) return refuse({ code: 'empty' });
  const layout = layoutOf(sample);
  if (hasSeveralWordsPerLine(sample, layout)) {
    return refuse({ code: 'several-words-a-line', line: sample[layout.headingRows]?.line ?? 1 });
  }

  const headingEnd = sample[layout.headingRows - 1]?.line ?? 0;
  const { isLowerCase, rowCount } = surveyCase(rows, layout, headingEnd);
  const style = { ...layout, capitalsAreNames: isLowerCase };
  const words: string[] = [];
  const definitions = new Map<string, string>();
  const first: SkippedLine[] = [];
  const reasons = new Map<SkipReason, number>();
  let count = 0;
  for (const row of rows) {
    const done = words.length + count;
    if (done % ROWS_BETWEEN_REPORTS === 0) onProgress?.(done / rowCount);
    const entry = entryOf(row, layout.columns);
    const word = row.line <= headingEnd ? refuse('heading') : wordOf(entry, style, alphabet);
    if (word.ok) {
      words.push(word.value);
      const definition = entry.inCells || entry.afterSpace;
      if (definition && !definitions.has(word.value)) definitions.set(word.value, definition);
    } else {
      const reason = word.refusal;
      reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
      if (count++ < SKIPS_NAMED) first.push({ line: row.line, text: row.cells.join(' ').trim(), reason });
    }
  }

  const skipped: Skipped = { count, first, unit: isJson(text) ? 'item' : 'line' };
  return words.length > 0 ? succeed({ words, definitions, skipped, reasons }) : refuse({ code: 'no-words', skipped });
}

interface Style extends FileLayout {
  readonly capitalsAreNames: boolean;
}

function wordOf(entry: Entry, style: Style, alphabet: Alphabet): Result<string, SkipReason> {
  if (isPhrase(entry, style)) return refuse('phrase');
  if (entry.word.length > LONGEST_WORD) return refuse('too-long');
  const faces = spell(entry.word, alphabet);
  if (!faces) return refuse(/[-‐‑'’]/.test(entry.word) ? 'punctuated' : 'not-tiles');
  if (faces.length < SHORTEST_WORD) return refuse('too-short');
  if (style.capitalsAreNames && entry.letterCase !== 'lower') return refuse('capital');
  return succeed(faces.join(''));
}

/** Among bare words, "ice cream" is a phrase, while "CAT feline" and "cat a small feline" are defined words. */
function isPhrase({ afterSpace, inCells, letterCase }: Entry, layout: FileLayout): boolean {
  if (afterSpace === '') return false;
  if (inCells !== '' || layout.columns) return true;
  if (layout.definedAfterSpace) return false;
  const standsOut = letterCase === 'upper' && caseOf(afterSpace) !== 'upper';
  const readsAsDefinition = standsOut || /^[([]/.test(afterSpace) || afterSpace.split(/\s+/).length >= 3;
  return !(readsAsDefinition && letterCase === layout.letterCase);
}

/** The whole file is counted, as a spelling checker's list opens with thousands of names. */
function surveyCase(
  rows: Iterable<Row>,
  { columns }: FileLayout,
  headingEnd: number,
): { isLowerCase: boolean; rowCount: number } {
  const counts = { lower: 0, upper: 0, mixed: 0 };
  let rowCount = 0;
  for (const row of rows) {
    rowCount++;
    const { word, letterCase } = entryOf(row, columns);
    if (row.line > headingEnd && /^\p{L}/u.test(word)) counts[letterCase]++;
  }
  return { isLowerCase: counts.lower > counts.upper && counts.lower * 2 > counts.mixed, rowCount };
}
