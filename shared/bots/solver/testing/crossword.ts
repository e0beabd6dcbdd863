import { gridOf, islandsOf, runsOf, type Square } from '../../../grid/grid.ts';
import type { Face } from '../../../words/alphabet.ts';
import type { WordList } from '../../../words/word-list.ts';
import type { Lettered } from '../solver.ts';

type Tile = Lettered & Square;

/** What keeps some tiles from being one good crossword of the given faces, found the slow and obvious way. */
export function crosswordProblems(
  list: WordList,
  tiles: readonly Tile[],
  faces: readonly Face[],
  shortestWord = 2,
): string[] {
  const grid = gridOf(tiles);
  const problems: string[] = [];
  if (facesOf(tiles).sort().join() !== faces.toSorted().join()) problems.push('other tiles than were given');
  if (grid.size !== tiles.length) problems.push('two tiles on one square');
  if (islandsOf(grid).length !== 1) problems.push('not joined');
  for (const word of runsOf(grid).map(facesOf)) {
    if (!list.has(word)) problems.push(`${word.join('')} is no word`);
    if (word.length < shortestWord) problems.push(`${word.join('')} is too short`);
  }
  return problems;
}

export function facesOf(tiles: readonly Lettered[]): Face[] {
  return tiles.map(({ face }) => face);
}

/** Tiles from a picture, with a dot for an empty square. */
export function tilesOf(...rows: string[]): Tile[] {
  return rows.flatMap((text, row) => [...text].flatMap((face, col) => (face === '.' ? [] : [{ face, row, col }])));
}
