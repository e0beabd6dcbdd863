import { Command } from 'commander';
import { range } from '../../../shared/base/lists.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { solveHand, type Lettered } from '../../../shared/bots/solver/solver.ts';
import { bracketed } from '../../../shared/formats/cgp.ts';
import { boundsOf, gridOf, tileAt, type Square } from '../../../shared/grid/grid.ts';
import { fold, spell, type Face } from '../../../shared/words/alphabet.ts';
import { LONGEST_WORD, SHORTEST_WORD, type WordList } from '../../../shared/words/word-list.ts';
import { loadWordList } from '../../host/words/lists.ts';
import { wholeNumber, withWordFlags, type WordFlags } from '../terminal/options.ts';
import { EXIT, printMessage, printResult, readInputLines } from '../terminal/stdio.ts';

interface SolveOptions extends WordFlags {
  readonly shortest: number;
}

const MAX_TILES = 1000;
const GAP = '.';

export function solveCommand(): Command {
  const command = new Command('solve')
    .description('lay each set of letters out as one crossword')
    .argument('[letters...]', 'the sets of letters; with none, one set a line is read from standard input')
    .option('--shortest <tiles>', 'the shortest word allowed', wholeNumber(SHORTEST_WORD, LONGEST_WORD), SHORTEST_WORD);
  return withWordFlags(command).action(solveAll);
}

async function solveAll(sets: readonly string[], options: SolveOptions): Promise<void> {
  const list = await loadWordList(options, printMessage);
  for await (const text of sets.length > 0 ? sets : readSets()) {
    if (!solve(text.trim(), list, options)) process.exitCode = EXIT.refused;
  }
}

async function* readSets(): AsyncGenerator<string> {
  if (process.stdin.isTTY) printMessage('Type one set of letters a line.');
  for await (const line of readInputLines()) if (line.trim() !== '') yield line;
}

function solve(text: string, list: WordList, { json, shortest }: SolveOptions): boolean {
  const letters = fold(text, list.graph.alphabet);
  const hand = handOf(letters, list);
  if (!hand.ok) {
    printMessage(`tilehouse: ${hand.refusal}`);
    // A script pairs each line out with a line in, so a refused set has its line too.
    if (json) printResult(json, { letters, grid: null, ms: 0, error: { message: hand.refusal } }, '');
    return false;
  }

  const start = performance.now();
  const tiles = solveHand(list, hand.value, { shortestWord: shortest });
  const ms = Number((performance.now() - start).toFixed(2));
  const rows = tiles && rowsOf(tiles);
  const grid = rows?.map((row) => row.map(bracketed).join('')) ?? null;
  const drawing = rows ? `${letters}\n\n${drawGrid(rows)}\n` : `${letters}: no crossword found.`;
  printResult(json, { letters, grid, ms }, drawing);
  return tiles !== undefined;
}

/** Spaces, commas and brackets may separate the letters, which is how a Spanish C and H are told from CH. */
function handOf(letters: string, { language, graph: { alphabet } }: WordList): Result<Face[], string> {
  const groups = letters.split(/[\s,[\]]+/);
  const unknown = Array.from(groups.join('')).find((character) => !spell(character, alphabet));
  if (unknown !== undefined) {
    return refuse(`${JSON.stringify(letters)} holds ${JSON.stringify(unknown)}, which is on no ${language} tile.`);
  }
  const faces = groups.flatMap((group) => spell(group, alphabet) ?? []);
  if (faces.length === 0) return refuse('A set needs some letters, such as CATO.');
  if (faces.length > MAX_TILES) return refuse(`A set has ${faces.length} tiles: the limit is ${MAX_TILES}.`);
  return succeed(faces);
}

function rowsOf(tiles: readonly (Lettered & Square)[]): Face[][] {
  const grid = gridOf(tiles);
  const { bottom = 0, right = 0 } = boundsOf(tiles) ?? {};
  return range(bottom + 1).map((row) => range(right + 1).map((col) => tileAt(grid, { row, col })?.face ?? GAP));
}

function drawGrid(rows: readonly (readonly Face[])[]): string {
  const width = rows.flat().reduce((widest, face) => Math.max(widest, face.length), 1);
  return rows.map((row) => `  ${row.map((face) => face.padEnd(width)).join(' ')}`.trimEnd()).join('\n');
}
