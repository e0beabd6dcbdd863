import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import type { Capitals, Reading, SkipReason, Skips, WordFileChoices } from '../../../../shared/protocol/word-files.ts';
import { spell, type Alphabet, type Language } from '../../../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../../../shared/words/tile-sets.ts';
import { LONGEST_WORD, SHORTEST_WORD } from '../../../../shared/words/word-list.ts';
import { columnsIn, doubtAbout, partedAtSpace, type Doubt } from './doubts.ts';
import { caseOf, entriesOf, entryOf, isCapitalised, isTruthValue, wordColumnOf, type Entry } from './entry.ts';
import { layoutOf, type FileLayout } from './layout.ts';
import { isJson, rowsOf, sampleOf, type Row } from './rows.ts';
import { surveyOf, type Survey } from './survey.ts';

export interface WordFile {
  /** Folded to the tiles, in the file's order, repeats included. There may be none. */
  readonly words: readonly string[];
  readonly definitions: ReadonlyMap<string, string>;
  /** The commonest reason first. */
  readonly skips: readonly Skips[];
  /** A JSON array has items where other files have lines. */
  readonly unit: 'line' | 'item';
  readonly reading: Reading;
}

export type WordFileRefusal = { readonly code: 'empty' | 'bad-json' } | Doubt;

export const MAX_SKIP_EXAMPLES = 5;
const MAX_EXAMPLE_LENGTH = 200;
const ROWS_BETWEEN_REPORTS = 10_000;

/** All that decides whether an entry is a word. */
interface Rules {
  readonly layout: FileLayout;
  readonly lines: WordFileChoices['lines'];
  readonly capitals: Capitals;
  readonly language: Language;
  readonly alphabet: Alphabet;
  readonly digitsAreTiles: boolean;
}

/** Reads a list of words in any of the forms that people keep them in. `onProgress` is given values from 0 to 1. */
export function parseWordFile(
  text: string,
  language: Language,
  choices: WordFileChoices = {},
  onProgress?: (share: number) => void,
): Result<WordFile, WordFileRefusal> {
  const found = rowsOf(text, choices);
  if (!found) return refuse({ code: 'bad-json' });
  const start = sampleOf(found);
  if (start.length === 0) return refuse({ code: 'empty' });
  const isSpaced = (choices.column ?? 1) > 1 && start.every(({ cells }) => cells.length === 1);
  const rows = isSpaced ? mapped(found, partedAtSpace) : found;
  const sample = sampleOf(rows);
  const layout = layoutOf(sample, choices, language);
  const doubt = doubtAbout(sample, layout, choices, language);
  if (doubt) return refuse(doubt);

  const { lines } = choices;
  const headingEnd = sample.slice(0, layout.headingRows).at(-1)?.line ?? 0;
  const entriesIn = (row: Row): Entry[] => {
    if (row.line <= headingEnd) return [];
    return lines === 'words' ? entriesOf(row, layout.columns?.word) : [entryOf(row, layout.columns)];
  };
  const survey = surveyOf(mapped(rows, entriesIn), language);
  const capitals = choices.capitals ?? survey.capitals;
  const rules = { ...survey, layout, lines, capitals, language, alphabet: alphabetOf(TILE_SETS[language]) };

  const words: string[] = [];
  const definitions = new Map<string, string>();
  const skips = new SkipTally();
  let done = 0;
  for (const row of rows) {
    if (done++ % ROWS_BETWEEN_REPORTS === 0) onProgress?.(done / survey.rows);
    if (row.line <= headingEnd) skips.add('heading', row);
    for (const entry of entriesIn(row)) {
      const word = wordOf(entry, rules);
      const definition = entry.inCells || entry.afterSpace;
      if (!word.ok) skips.add(word.refusal, lines === 'words' ? { ...row, cells: [entry.word] } : row);
      else if (words.push(word.value) && definition && !definitions.has(word.value))
        definitions.set(word.value, definition);
    }
  }

  const isDefined = definitions.size > skips.count('phrase');
  const reading = {
    ...readingOf(sample, layout, survey, lines),
    capitals,
    lines: lines ?? (isDefined ? 'definitions' : 'phrases'),
  };
  return succeed({ words, definitions, skips: skips.all(), unit: isJson(text) ? 'item' : 'line', reading });
}

function mapped<Value>(rows: Iterable<Row>, map: (row: Row) => Value): Iterable<Value> {
  return {
    *[Symbol.iterator]() {
      for (const row of rows) yield map(row);
    },
  };
}

function wordOf(entry: Entry, rules: Rules): Result<string, SkipReason> {
  if (isPhrase(entry, rules)) return refuse('phrase');
  if (entry.word.length > LONGEST_WORD) return refuse('too-long');
  const faces = spell(rules.language === 'spanish' ? withTilesSpelt(entry.word, rules) : entry.word, rules.alphabet);
  if (!faces) return refuse(/[-‐‑'’]/.test(entry.word) ? 'punctuated' : 'not-tiles');
  if (faces.length < SHORTEST_WORD) return refuse('too-short');
  if (isName(entry, rules.capitals)) return refuse('capital');
  return succeed(faces.join(''));
}

/** Spanish lists for other programs write the two-letter tiles in square brackets, or as 1, 2 and 3. */
function withTilesSpelt(word: string, { digitsAreTiles }: Rules): string {
  const plain = word.replace(/\[(ch|ll|rr)\]/gi, '$1');
  return digitsAreTiles && /\p{L}/u.test(plain)
    ? plain.replaceAll('1', 'CH').replaceAll('2', 'LL').replaceAll('3', 'RR')
    : plain;
}

function isName(entry: Entry, capitals: Capitals): boolean {
  if (capitals === 'words' || entry.letterCase === 'lower' || isTruthValue(entry)) return false;
  return capitals === 'names' || !isCapitalised(entry);
}

/** Among bare words, "ice cream" is a phrase, while "CAT feline" and "cat a small feline" are defined words. */
function isPhrase(entry: Entry, { layout, lines, capitals }: Rules): boolean {
  const { afterSpace, inCells, letterCase } = entry;
  if (afterSpace === '') return false;
  if (lines === 'phrases' || inCells !== '' || layout.columns) return true;
  if (lines === 'definitions' || layout.definedAfterSpace) return false;
  const standsOut = letterCase === 'upper' && caseOf(afterSpace) !== 'upper';
  const readsAsDefinition = standsOut || /^[([]/.test(afterSpace) || afterSpace.split(/\s+/).length >= 3;
  return !(readsAsDefinition && (letterCase === layout.letterCase || (capitals === 'nouns' && isCapitalised(entry))));
}

function readingOf(
  sample: readonly Row[],
  { columns, headingRows }: FileLayout,
  survey: Survey,
  lines: WordFileChoices['lines'],
): Pick<Reading, 'column' | 'heading' | 'options'> {
  const isEveryColumn = lines === 'words' && columns?.word === undefined;
  const body = sample.slice(headingRows);
  const hasCells = body.some((row) => entryOf(row, columns).inCells !== '');
  const hasSpaces = survey.hasSpaces || body.some((row) => entryOf(row, columns).afterSpace !== '');
  const readings: Reading['lines'][] = hasSpaces ? ['definitions', 'phrases', 'words'] : ['definitions', 'words'];
  return {
    column: isEveryColumn ? null : wordColumnOf(body[0] ?? { cells: [] }, columns) + 1,
    heading: headingRows,
    options: {
      columns: columnsIn(sample),
      capitals: survey.capitalsOffered,
      lines: hasSpaces || lines === 'words' || (hasCells && !columns) ? readings : [],
    },
  };
}

class SkipTally {
  readonly #byReason = new Map<SkipReason, { count: number; first: Skips['first'][number][] }>();

  add(reason: SkipReason, { line, cells }: Row): void {
    const skips = this.#byReason.get(reason) ?? { count: 0, first: [] };
    this.#byReason.set(reason, skips);
    if (skips.count++ < MAX_SKIP_EXAMPLES)
      skips.first.push({ line, text: cells.join(' ').trim().slice(0, MAX_EXAMPLE_LENGTH) });
  }

  count(reason: SkipReason): number {
    return this.#byReason.get(reason)?.count ?? 0;
  }

  all(): Skips[] {
    return [...this.#byReason].map(([reason, skips]) => ({ reason, ...skips })).sort((a, b) => b.count - a.count);
  }
}
