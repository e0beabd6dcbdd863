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

export function knownPositions() {
  return linesOf('positions.tsv')
    .slice(1)
    .map((line) => {
      const [cgp = '', count, scoreSum, topScore] = line.split('\t');
      const position = parseCgp(cgp, 'english');
      if (!position.ok) throw new Error(`${cgp}: ${position.refusal}`);
      const figures = { count: Number(count), scoreSum: Number(scoreSum), topScore: Number(topScore) };
      return { cgp, board: position.value.board, rack: position.value.racks[0]!, figures };
    });
}
