import { holds, range } from '../../../base/lists.ts';
import { DIRECTIONS, gridOf, keyOf, neighbours, step, tileAt } from '../../../grid/grid.ts';
import type { PlayChoice } from '../../../scrabble/advice.ts';
import { makeCoordinate, place, rackFace, starOf, startOf, writtenFace } from '../../../scrabble/board.ts';
import type { Equipment, PlacedTile } from '../../../scrabble/model.ts';
import { scorePlay } from '../../../scrabble/score.ts';
import type { Face } from '../../../words/alphabet.ts';

/** Lays every word wherever it would touch, with blanks in every place, and lets the engine judge and score it. */
export function slowPlays(
  equipment: Equipment,
  words: readonly (readonly Face[])[],
  board: readonly PlacedTile[],
  rack: readonly Face[],
): PlayChoice[] {
  const grid = gridOf(board);
  const good = new Set(words.map((faces) => faces.join()));
  const lines = range(equipment.layout.length);
  const starts = lines.flatMap((row) =>
    lines.flatMap((col) => DIRECTIONS.map((direction) => ({ row, col, direction }))),
  );
  const joining = new Set([starOf(equipment.layout), ...board.flatMap(neighbours)].map(keyOf));
  const isHeld = (tiles: PlacedTile[]) => holds(rack, tiles.map(rackFace));

  const plays = new Map<string, PlayChoice>();
  for (const start of starts) {
    const reach = range(lines.length).findIndex((index) => joining.has(keyOf(step(start, start.direction, index))));
    for (const faces of words.filter(({ length }) => reach >= 0 && length > reach)) {
      const ways = faces.reduce<PlacedTile[][]>(
        (soFar, face, index) => {
          if (soFar.length === 0) return soFar;
          const square = step(start, start.direction, index);
          const there = tileAt(grid, square);
          if (there) return there.face === face ? soFar : [];
          return soFar
            .flatMap((tiles) => [false, true].map((blank) => [...tiles, { ...square, face, blank }]))
            .filter(isHeld);
        },
        [[]],
      );
      // Which tiles are blanks changes only the score, so if one way is refused they all are.
      for (const tiles of ways) {
        const placement = place(equipment.layout, board, tiles);
        if (!placement.ok) break;
        const score = scorePlay(equipment, placement.value);
        if (!score.words.every((word) => good.has(word.faces.join()))) break;
        const main = placement.value.words[0]!;
        plays.set(JSON.stringify(tiles), {
          kind: 'play',
          at: startOf(placement.value),
          word: main.map(writtenFace).join(''),
          length: main.length,
          tiles,
          score: score.total,
        });
      }
    }
  }
  return [...plays.values()];
}

/** "8G JOG 22" */
export function written({ at, word, score }: PlayChoice): string {
  return `${makeCoordinate(at)} ${word} ${score}`;
}
