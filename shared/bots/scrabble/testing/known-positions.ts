import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseCgp } from '../../../formats/cgp.ts';
import { wordListOf } from '../../../words/word-list.ts';

/** Positions with known answers, their word list and the baseline generator. They are not part of the repository. */
export const POSITIONS_FOLDER = fileURLToPath(new URL('../../../../../shared/positions/', import.meta.url));

export const NO_POSITIONS = existsSync(POSITIONS_FOLDER)
  ? undefined
  : `the known positions are not at ${POSITIONS_FOLDER}`;

function linesOf(file: string): string[] {
  return readFileSync(POSITIONS_FOLDER + file, 'utf8')
    .trim()
    .split('\n');
}

export function enableList() {
  return wordListOf('english', 'ENABLE', linesOf('enable1.txt'));
}

function rowsOf(file: string) {
  return linesOf(file)
    .slice(1)
    .map((line) => {
      const [cgp = '', ...numbers] = line.split('\t');
      const position = parseCgp(cgp, 'english');
      if (!position.ok) throw new Error(`${cgp}: ${position.refusal}`);
      return { cgp, board: position.value.board, rack: position.value.racks[0]!, numbers: numbers.map(Number) };
    });
}

export function knownPositions() {
  return rowsOf('positions.tsv').map(({ numbers: [count, scoreSum, topScore], ...position }) => ({
    ...position,
    figures: { count, scoreSum, topScore },
  }));
}

export function knownEndgames() {
  return rowsOf('endgames.tsv').map(({ numbers: [spread], ...position }) => ({ ...position, spread }));
}
