import type { WordFileChoices } from '../../../../shared/protocol/word-files.ts';
import type { Language } from '../../../../shared/words/alphabet.ts';
import {
  entriesOf,
  entryOf,
  isCapitalised,
  isLetters,
  isNumber,
  isText,
  isTruthValue,
  type Columns,
  type Entry,
  type LetterCase,
} from './entry.ts';
import { WORD_COLUMN, type Row } from './rows.ts';

/** How a word file is set out, as its first rows and the choices show. */
export interface FileLayout {
  /** How many rows at the top are a title or a header. */
  readonly headingRows: number;
  /** Only if a header or a choice names them. */
  readonly columns: Columns | undefined;
  readonly letterCase: LetterCase;
  /** Whether most words are followed by a space and a definition. */
  readonly definedAfterSpace: boolean;
}

export const DEFINITION_COLUMN = /^(d[eé]f|meaning|gloss|description|sens$|signifi|bedeutung)/i;

/** These make a header of a first row that has no label for the words alone: "Family word", "Meaning". */
const OTHER_LABEL = /^(.* [Ww]ords?|[Dd][eé]finitions?|[Mm]eanings?|[Ss]ignificado|Bedeutung|DEFINITION|MEANING)$/u;

/** What programs write where a number is missing. */
const NO_NUMBER = /^(nan|-?inf(inity)?|n\/?a|null|none|#[\w/]+[!?]?|[-–?])$/i;

export function layoutOf(sample: readonly Row[], choices: WordFileChoices, language: Language): FileLayout {
  const headerRows = headerRowsOf(sample, choices.heading);
  const labels = sample[headerRows - 1]?.cells ?? [];
  const columns = columnsOf(sample, labels, choices.column);
  const body = sample.slice(choices.heading ?? headerRows);
  const entries = body.map((row) => entryOf(row, columns));
  const letterCase = commonest(entries.map((entry) => entry.letterCase)) ?? 'lower';
  const definedAfterSpace =
    entries.length > 1 && commonest(entries.map(({ afterSpace }) => afterSpace !== '')) === true;
  const layout = { headingRows: choices.heading ?? headerRows, columns, letterCase, definedAfterSpace };
  if (choices.heading !== undefined || headerRows > 0) return layout;

  let headingRows = titleRows(body, entries, layout, language);
  while (headingRows > 0 && isLineOfWords(body.slice(headingRows - 1), layout, choices)) headingRows--;
  return { ...layout, headingRows };
}

/** A header is the first row of several cells, if it has a label that we know. It ends the heading. */
function headerRowsOf(sample: readonly Row[], most = sample.length / 2 + 1): number {
  const index = sample.findIndex(({ cells }) => cells.filter((cell) => cell !== '').length > 1);
  const cells = sample[index]?.cells ?? [];
  // After a tab, "function word" is as likely to be a definition.
  const mayBeLabel = (cell: string): boolean =>
    !sample[index]?.isTabbed || /^\p{Lu}/u.test(cell) || !cell.includes(' ');
  const isKnown = cells.some((cell) => WORD_COLUMN.test(cell) || (OTHER_LABEL.test(cell) && mayBeLabel(cell)));
  const labelsOnly = cells.every((cell) => !isNumber(cell) && cell.split(' ').length <= 3 && !/^an? /i.test(cell));
  return isKnown && labelsOnly && index < most ? index + 1 : 0;
}

function columnsOf(sample: readonly Row[], labels: readonly string[], chosen?: number): Columns | undefined {
  const named = labels.findIndex((label) => WORD_COLUMN.test(label));
  const hasCells = sample.some(({ cells }) => cells.length > 1);
  const word = chosen !== undefined && hasCells ? chosen - 1 : named < 0 ? undefined : named;
  const definition = labels.findIndex((label, column) => column !== word && DEFINITION_COLUMN.test(label));
  if (labels.length === 0 && word === undefined) return undefined;
  return { word, definition: definition < 0 && named < 0 ? undefined : definition };
}

/** A title is known by not looking like the rows below it. */
function titleRows(rows: readonly Row[], entries: readonly Entry[], layout: FileLayout, language: Language): number {
  const numbered = commonest(entries.map((entry) => entry.numbered));
  const numberColumn = commonest(rows.map(({ cells }) => cells.findIndex(isNumber))) ?? -1;
  const doubleSpaced = commonest(rows.map(({ afterBlank }) => afterBlank));

  const isTitle = (entry: Entry, index: number): boolean => {
    const below = entries.slice(index + 1);
    const otherCase = below.length > 0 && below.every(({ letterCase }) => letterCase !== entry.letterCase);
    const setApart = rows[index + 1]?.afterBlank === true && !doubleSpaced;
    const outOfOrder = (): boolean =>
      below.length > 2 &&
      isAscending(below.map(({ word }) => word)) &&
      !isAscending([entry.word, below[0]?.word ?? '']);

    const aboveNumbers = rows[index]?.cells[numberColumn] ?? '';
    if (isText(aboveNumbers) && !NO_NUMBER.test(aboveNumbers)) return true;
    if (isTruthValue(entry)) return false;
    if (entry.afterSpace !== '') {
      return !layout.definedAfterSpace || entry.numbered !== numbered || otherCase || setApart || outOfOrder();
    }
    if (WORD_COLUMN.test(entry.word)) {
      const isUsualLabel = entry.inCells === '' && (isCapitalised(entry) || /^words?$/i.test(entry.word));
      const opensSortedList =
        below[0]?.word.charAt(0) === entry.word.charAt(0) && isAscending([entry, ...below].map(({ word }) => word));
      return otherCase || setApart || entry.numbered !== numbered || outOfOrder() || (isUsualLabel && !opensSortedList);
    }
    if (language === 'german' && isCapitalised(entry)) return otherCase && setApart;
    return !/\p{L}/u.test(entry.word) || (otherCase && (setApart || entry.inCells !== '' || outOfOrder()));
  };
  const first = entries.findIndex((entry, index) => !isTitle(entry, index));
  return first < 0 ? entries.length : first;
}

/** Whether a first row that would pass for a title is only a line of several words, as the rows below it may be. */
function isLineOfWords([row, ...below]: readonly Row[], layout: FileLayout, { lines }: WordFileChoices): boolean {
  const wordsIn = (one: Row): Entry[] => entriesOf(one, layout.columns?.word);
  const words = row ? wordsIn(row) : [];
  const isLikeTheRest = ({ word, letterCase }: Entry): boolean =>
    isLetters(word) && letterCase === layout.letterCase && !WORD_COLUMN.test(word);
  if (!row || entryOf(row, layout.columns).afterSpace === '' || !words.every(isLikeTheRest)) return false;
  if (lines !== 'words') return words.length === 2 && !layout.definedAfterSpace;
  return (
    layout.definedAfterSpace ||
    below.length === 0 ||
    [2, ...below.map((one) => wordsIn(one).length)].some((count) => words.length <= count)
  );
}

export function isAscending(words: readonly string[]): boolean {
  return words.every((word, index) => word.toLowerCase() >= (words[index - 1] ?? '').toLowerCase());
}

/** A tie goes to the value seen last, which is the least likely to be a title's. */
function commonest<Value>(values: readonly Value[]): Value | undefined {
  const countOf = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values.toReversed())].sort((a, b) => countOf(b) - countOf(a))[0];
}
