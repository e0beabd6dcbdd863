import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import type { ImportReport } from '../../../../shared/protocol/files.ts';
import { spell, type Alphabet } from '../../../../shared/words/alphabet.ts';
import { LONGEST_WORD, SHORTEST_WORD } from '../../../../shared/words/word-list.ts';
import { caseOf, entryOf, hasSeveralWordsPerLine, layoutOf, type Entry, type FileLayout } from './layout.ts';
import { isJson, rowsOf, sampleOf, type Row } from './rows.ts';

type SkipReason = 'heading' | 'phrase' | 'punctuated' | 'capital' | 'not-tiles' | 'too-short' | 'too-long';

interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly reason: SkipReason;
}

interface Skipped {
  readonly count: number;
  readonly first: readonly SkippedLine[];
  /** A JSON array has items where other files have lines. */
  readonly unit: 'line' | 'item';
}

interface WordFile {
  /** Folded to the tiles, in the file's order, repeats included. */
  readonly words: readonly string[];
  readonly definitions: ReadonlyMap<string, string>;
  readonly skipped: Skipped;
  /** How many were skipped for each reason. */
  readonly reasons: ReadonlyMap<SkipReason, number>;
}

type WordFileRefusal =
  | { readonly code: 'empty' }
  | { readonly code: 'bad-json' }
  | { readonly code: 'several-words-a-line'; readonly line: number }
  | { readonly code: 'no-words'; readonly skipped: Skipped };

const MAX_SKIP_EXAMPLES = 5;
const ROWS_BETWEEN_REPORTS = 10_000;

/** Reads a list of words in any of the forms that people keep them in. `onProgress` is given values from 0 to 1. */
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
  const { isLowerCase, rowCount } = countCases(rows, layout, headingEnd);
  const words: string[] = [];
  const definitions = new Map<string, string>();
  const first: SkippedLine[] = [];
  const reasons = new Map<SkipReason, number>();
  let count = 0;
  for (const row of rows) {
    const done = words.length + count;
    if (done % ROWS_BETWEEN_REPORTS === 0) onProgress?.(done / rowCount);
    const entry = entryOf(row, layout.columns);
    const word = row.line <= headingEnd ? refuse('heading') : wordOf(entry, layout, isLowerCase, alphabet);
    if (word.ok) {
      words.push(word.value);
      const definition = entry.inCells || entry.afterSpace;
      if (definition && !definitions.has(word.value)) definitions.set(word.value, definition);
    } else {
      const reason = word.refusal;
      reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
      if (count++ < MAX_SKIP_EXAMPLES) first.push({ line: row.line, text: row.cells.join(' ').trim(), reason });
    }
  }

  const skipped: Skipped = { count, first, unit: isJson(text) ? 'item' : 'line' };
  return words.length > 0 ? succeed({ words, definitions, skipped, reasons }) : refuse({ code: 'no-words', skipped });
}

function wordOf(
  entry: Entry,
  layout: FileLayout,
  capitalsAreNames: boolean,
  alphabet: Alphabet,
): Result<string, SkipReason> {
  if (isPhrase(entry, layout)) return refuse('phrase');
  if (entry.word.length > LONGEST_WORD) return refuse('too-long');
  const faces = spell(entry.word, alphabet);
  if (!faces) return refuse(/[-‐‑'’]/.test(entry.word) ? 'punctuated' : 'not-tiles');
  if (faces.length < SHORTEST_WORD) return refuse('too-short');
  if (capitalsAreNames && entry.letterCase !== 'lower') return refuse('capital');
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
function countCases(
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

const SKIP_REASONS: Readonly<Record<SkipReason, string>> = {
  heading: 'is taken for a title or a header',
  phrase: 'is more than one word',
  punctuated: 'has a hyphen or an apostrophe',
  capital: 'has a capital in a lower-case list, so it counts as a name',
  'not-tiles': "cannot be spelt with this language's tiles",
  'too-short': 'is shorter than two tiles',
  'too-long': `is longer than ${LONGEST_WORD} letters`,
};

const MAX_QUOTE_LENGTH = 40;

/** Whatever was not read as a bare word, so that a file taken the wrong way never passes unseen. */
export function describeWordFile(path: string, { definitions, skipped }: WordFile): string[] {
  const notes = skipped.count > 0 ? [`${path}: ${describeSkipped(skipped)}`] : [];
  const [first] = definitions;
  if (!first) return notes;
  const [word, definition] = first;
  const example = `${word}: ${quote(definition)}`;
  return [...notes, `${path}: read the text after ${counted(definitions.size, 'word')} as a definition (${example}).`];
}

export function describeWordFileRefusal(path: string, refusal: WordFileRefusal): string {
  switch (refusal.code) {
    case 'empty':
      return `${path} holds no words: it is empty, or has only blank lines and comments.`;
    case 'bad-json':
      return `${path} starts as JSON does, but is not a whole JSON array of words such as ["cat", "dog"].`;
    case 'several-words-a-line':
      return `${path} has several words on a line, from line ${refusal.line} on. Put each word on a line of its own.`;
    case 'no-words':
      return `${path} holds no words. It needs one word a line; ${describeSkipped(refusal.skipped)}`;
  }
}

export function summariseSkips({ skipped, reasons }: WordFile): Pick<ImportReport, 'skipped' | 'reasons' | 'examples'> {
  return {
    skipped: skipped.count,
    reasons: [...reasons]
      .map(([reason, count]) => ({ why: SKIP_REASONS[reason], count }))
      .sort((a, b) => b.count - a.count),
    examples: examplesOf(skipped),
  };
}

function examplesOf({ first, unit }: Skipped): string[] {
  return first.map(({ line, text, reason }) => `${unit} ${line}: ${quote(text)} ${SKIP_REASONS[reason]}`);
}

function describeSkipped(skipped: Skipped): string {
  const { count, first, unit } = skipped;
  const more = count > first.length ? [`and ${(count - first.length).toLocaleString('en')} more`] : [];
  return [`skipped ${counted(count, unit)}:`, ...examplesOf(skipped), ...more].join('\n  ');
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}
