import { Command, InvalidArgumentError } from 'commander';
import { range } from '../../../shared/base/lists.ts';
import { dailyPuzzles, type ScrabblePuzzle } from '../../../shared/bots/puzzles/daily.ts';
import { bracketed, makeCgp } from '../../../shared/formats/cgp.ts';
import { gridOf, tileAt } from '../../../shared/grid/grid.ts';
import { isDate } from '../../../shared/puzzles/days.ts';
import { columnName, makeCoordinate, STANDARD_LAYOUT } from '../../../shared/scrabble/board.ts';
import type { Alphabet, Face, Language } from '../../../shared/words/alphabet.ts';
import { lexiconOf } from '../../../shared/words/lexicon.ts';
import { UserError } from '../../host/system/errors.ts';
import { localDate } from '../../host/system/local-time.ts';
import { builtInList, usageOf } from '../../host/words/lists.ts';
import { jsonOption, languageOption, type JsonOption } from '../terminal/options.ts';
import { printResult } from '../terminal/stdio.ts';

interface DailyOptions extends JsonOption {
  readonly date?: string;
  readonly language: Language;
}

export function dailyCommand(): Command {
  return new Command('daily')
    .description("print a day's two puzzles, and the best play, for the language's built-in list")
    .option('--date <YYYY-MM-DD>', 'the day, if not today', parseDate)
    .addOption(languageOption())
    .addOption(jsonOption())
    .action(printPuzzles);
}

function parseDate(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError('It must be a real date, written as year, month and day, such as 2027-01-31.');
}

function printPuzzles({ date = localDate(Date.now()), language, json }: DailyOptions): void {
  const list = builtInList(language);
  const puzzles = dailyPuzzles(date, lexiconOf(list, usageOf(language)));
  if (!puzzles) throw new UserError(`There are no puzzles in ${language}, because it has no built-in word list.`);

  const { scrabble, bananagrams } = puzzles;
  const cgp = makeCgp({ ...scrabble, racks: [scrabble.rack, []], scorelessTurns: 0 });
  const best = { at: makeCoordinate(scrabble.best.at), word: scrabble.best.word, score: scrabble.best.score };
  const text = [
    `Puzzles for ${date}\n`,
    ...drawBoard(scrabble),
    `\nScrabble: find the top score with ${scrabble.rack.join(' ')}`,
    `Bananagrams: make one crossword of ${bananagrams.tiles.join(' ')}`,
    `\nThe best play is ${best.at} ${best.word}, for ${best.score}.`,
  ];
  printResult(json, { date, cgp, best, letters: lettersOf(bananagrams.tiles, list.graph.alphabet) }, text.join('\n'));
}

/** As `solve` reads them. Brackets also keep two tiles, such as L and L, from being read as one. */
function lettersOf(tiles: readonly Face[], alphabet: Alphabet): string {
  return tiles
    .map((face, index) =>
      index > 0 && alphabet.includes(`${tiles[index - 1]}${face}`) ? `[${face}]` : bracketed(face),
    )
    .join('');
}

function drawBoard({ board }: ScrabblePuzzle): string[] {
  const grid = gridOf(board);
  const lines = range(STANDARD_LAYOUT.length);
  const drawLine = (label: string, squares: readonly string[]): string =>
    label.padStart(2) + squares.map((square) => square.padStart(3)).join('');
  const squaresIn = (row: number): string[] => lines.map((col) => tileAt(grid, { row, col })?.face ?? '.');
  return [drawLine('', lines.map(columnName)), ...lines.map((row) => drawLine(String(row + 1), squaresIn(row)))];
}
