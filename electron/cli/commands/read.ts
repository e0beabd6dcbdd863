import { Command } from 'commander';
import { range } from '../../../shared/base/lists.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { BOARD_SIDE, type BoardReading, type SquareReading } from '../../../shared/core/board-reading.ts';
import { bracketed } from '../../../shared/formats/cgp.ts';
import { columnName } from '../../../shared/scrabble/board.ts';
import type { Language } from '../../../shared/words/alphabet.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { describePhotoRefusal, PHOTO_LIMIT } from '../../host/photo/messages.ts';
import type { PhotoReader } from '../../host/photo/reader.ts';
import { UserError } from '../../host/system/errors.ts';
import { readBytes } from '../../host/system/files.ts';
import { jsonOption, languageOption, wordsOption, type JsonOption, type WordOptions } from '../terminal/options.ts';
import { EXIT, printMessage, printResult } from '../terminal/stdio.ts';

interface Problem {
  /** Absent where the file could not be read at all. The message then names the file. */
  readonly code?: string;
  readonly message: string;
}

export function readCommand(): Command {
  return new Command('read')
    .description('read a real Scrabble board from each photo')
    .argument('<photos...>', 'JPEG or PNG files, each with the whole board in view')
    .addOption(languageOption())
    .addOption(wordsOption().hideHelp())
    .addOption(jsonOption())
    .action(async (files: string[], { json, language, words }: JsonOption & WordOptions) => {
      if (words !== undefined) printMessage('The reader judges no words, so --words changes nothing.');
      const { PhotoReader } = await import('../../host/photo/reader.ts');
      const reader = new PhotoReader(() => undefined);
      try {
        for (const file of files) {
          const began = performance.now();
          const squares = await readPhoto(reader, file, language);
          if (squares.ok) printBoard(json, file, squares.value, Math.round(performance.now() - began));
          else printProblem(json, file, squares.refusal);
        }
      } finally {
        await reader.close();
      }
    });
}

async function readPhoto(
  reader: PhotoReader,
  file: string,
  language: Language,
): Promise<Result<BoardReading, Problem>> {
  try {
    const reply = await reader.read(readBytes(file, PHOTO_LIMIT), { tileSet: TILE_SETS[language] });
    if (reply.ok) return succeed(reply.value.squares);
    return refuse({ code: reply.refusal.code, message: describePhotoRefusal(reply.refusal) });
  } catch (error) {
    if (error instanceof UserError) return refuse({ message: error.message });
    throw error;
  }
}

function printProblem(json: boolean | undefined, file: string, error: Problem): void {
  if (json) printResult(json, { file, error }, '');
  printMessage(error.code ? `${file}: ${error.message}` : error.message);
  process.exitCode = EXIT.refused;
}

function printBoard(json: boolean | undefined, file: string, squares: BoardReading, ms: number): void {
  const rows = range(BOARD_SIDE).map((row) => squares.filter((square) => square.row === row));
  const board = rows.map((row) => row.map(({ face }) => bracketed(face ?? '.')).join(''));
  const doubtful = squares.filter((square) => square.doubtful).map(({ row, col }) => ({ row, col }));

  const tiles = squares.filter(({ face }) => face !== null).length;
  const cell = ({ face, doubtful }: SquareReading): string => `${face ?? '.'}${doubtful ? '*' : ''}`;
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(2)}  ${cells.map((text) => text.padEnd(3)).join('')}`.trimEnd();
  const names = doubtful.map(({ row, col }) => `${columnName(col)}${row + 1}`);
  const text = [
    `${file}: ${tiles} ${tiles === 1 ? 'tile' : 'tiles'}`,
    line('', range(BOARD_SIDE).map(columnName)),
    ...rows.map((row, index) => line(String(index + 1), row.map(cell))),
    ...(names.length > 0 ? [`* Doubtful: ${names.join(', ')}`] : []),
  ];
  printResult(json, { file, board, doubtful, ms }, `${text.join('\n')}\n`);
}
