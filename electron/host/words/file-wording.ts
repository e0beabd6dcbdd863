import type { Skipped, SkipReason, WordFile, WordFileRefusal } from '../../../shared/formats/word-file/reader.ts';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import { LONGEST_WORD } from '../../../shared/words/word-list.ts';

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
  for (const [word, definition] of definitions) {
    const example = `${word}: ${quote(definition)}`;
    return [
      ...notes,
      `${path}: read the text after ${counted(definitions.size, 'word')} as a definition (${example}).`,
    ];
  }
  return notes;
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
