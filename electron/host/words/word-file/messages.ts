// What is said of a word file on the command line, and to a program that imports one.
import { sum } from '../../../../shared/base/lists.ts';
import type { FileRefusal } from '../../../../shared/protocol/file-refusals.ts';
import type { ImportReport } from '../../../../shared/protocol/files.ts';
import type { SkipReason, WordFileChoices } from '../../../../shared/protocol/word-files.ts';
import { LONGEST_WORD } from '../../../../shared/words/word-list.ts';
import { MAX_SKIP_EXAMPLES, type WordFile, type WordFileRefusal } from './reader.ts';

/** How the reader of a message would give a choice. */
export type ChoiceSyntax = (choice: keyof WordFileChoices, value: string | number) => string;
export const AS_FLAG: ChoiceSyntax = (choice, value) => `--${choice} ${value}`;
export const AS_PARAMETER: ChoiceSyntax = (choice, value) => `${choice}=${value}`;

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
export function describeWordFile(path: string, file: WordFile, choices: WordFileChoices): string[] {
  const notes = file.skips.length > 0 ? [`${path}: ${describeSkipped(file, choices, AS_FLAG)}`] : [];
  const [first] = file.definitions;
  if (!first) return notes;
  const [word, definition] = first;
  const read = `read the text after ${counted(file.definitions.size, 'word')} as a definition (${word}: ${quote(definition)}).`;
  const { columns, lines } = file.reading.options;
  const mayBeWords = choices.lines === undefined && lines.includes('words');
  const remedies = [
    ...(mayBeWords ? [`If that text is more words, add ${AS_FLAG('lines', 'words')}.`] : []),
    ...(mayBeWords && columns.length > 0 ? [`To take another column, add ${AS_FLAG('column', 'NUMBER')}.`] : []),
  ];
  return [...notes, [`${path}: ${read}`, ...remedies].join(' ')];
}

export function describeNoWords(path: string, file: WordFile, choices: WordFileChoices, syntax: ChoiceSyntax): string {
  const where = choices.column === undefined ? '' : ` in column ${choices.column}`;
  return `${path} holds no words${where}. It needs one word a line; ${describeSkipped(file, choices, syntax)}`;
}

/** A page previews a file and settles its doubts, so only a program is told which choices to add. */
export function refusalOfWordFile(path: string, refusal: WordFileRefusal, syntax: ChoiceSyntax): FileRefusal | string {
  switch (refusal.code) {
    case 'empty':
      return { code: 'empty-word-file', file: path };
    case 'bad-json':
      return { code: 'bad-json', file: path };
    case 'several-words-a-line':
      return (
        `${path} has several words on a line, from line ${refusal.line} on. Add ${syntax('lines', 'words')} to keep ` +
        `them all, or ${syntax('lines', 'definitions')} to keep the first of each line.`
      );
    case 'which-column':
      return [
        `${path} has several columns that could hold the words. Add one of these:`,
        ...refusal.columns.map(({ number, cells }) => `${syntax('column', number)} for ${cells.map(quote).join(', ')}`),
      ].join('\n  ');
  }
}

export function summariseSkips(file: WordFile): Pick<ImportReport, 'skipped' | 'reasons' | 'examples'> {
  const examples = file.skips
    .flatMap(({ reason, first }) => first.map((skipped) => ({ ...skipped, reason })))
    .sort((a, b) => a.line - b.line)
    .slice(0, MAX_SKIP_EXAMPLES);
  return {
    skipped: sum(file.skips.map(({ count }) => count)),
    reasons: file.skips.map(({ reason, count }) => ({ why: SKIP_REASONS[reason], count })),
    examples: examples.map(({ line, text, reason }) => `${file.unit} ${line}: ${quote(text)} ${SKIP_REASONS[reason]}`),
  };
}

function describeSkipped(file: WordFile, choices: WordFileChoices, syntax: ChoiceSyntax): string {
  const { skipped, examples } = summariseSkips(file);
  const more = skipped > examples.length ? [`and ${(skipped - examples.length).toLocaleString('en')} more`] : [];
  const remedies = file.skips.flatMap(({ reason }) => {
    if (reason === 'phrase' && !choices.lines) return `To keep every word of a line, add ${syntax('lines', 'words')}.`;
    if (reason === 'capital' && !choices.capitals)
      return `To keep words with capitals, add ${syntax('capitals', 'words')}.`;
    return reason === 'heading' && !choices.heading ? `If there is no heading, add ${syntax('heading', 0)}.` : [];
  });
  return [`skipped ${counted(skipped, file.unit)}:`, ...examples, ...more, ...remedies].join('\n  ');
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}
