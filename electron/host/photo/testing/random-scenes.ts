// Hard photos of every kind of board, by seed.
import { range } from '../../../../shared/base/lists.ts';
import { draw, seededRandom } from '../../../../shared/base/random.ts';
import { allTiles, TILE_SETS } from '../../../../shared/words/tile-sets.ts';
import { BOARDS, TILES, type Rows } from './drawn-board.ts';
import { pixelOf, type Scene } from './drawn-photo.ts';

/** Tiles from the set in runs that cross one another, and spell nothing. */
export function randomRows(seed: number, count: number, tileSet = TILE_SETS.english): Rows {
  const random = seededRandom(seed);
  const bag = draw(allTiles(tileSet), count, random);
  const rows = range(15).map(() => range(15).map(() => '.'));
  const taken = [{ row: 7, col: 7 }];
  for (let tried = 0; bag.length > 0; tried++) {
    const through = taken[random(taken.length)]!;
    const [down, length] = [random(2), 2 + random(6)];
    const start = -random(length);
    const run = range(length).map((step) => ({
      row: through.row + (start + step) * down,
      col: through.col + (start + step) * (1 - down),
    }));
    if (run.some(({ row, col }) => rows[row]?.[col] === undefined)) continue;
    const fresh = run.filter(({ row, col }) => rows[row]![col] === '.');
    const alongside = fresh.filter(({ row, col }) =>
      [-1, 1].some((side) => (rows[row + side * (1 - down)]?.[col + side * down] ?? '.') !== '.'),
    );
    if (alongside.length > 1 + tried / 500) continue;
    for (const square of fresh.slice(0, bag.length)) {
      rows[square.row]![square.col] = bag.pop()!;
      taken.push(square);
    }
  }
  return rows;
}

/** The whole grid is always in the frame. Seeds in a row go through the boards in turn. */
export function randomScene(seed: number): Partial<Scene> {
  const random = seededRandom(seed);
  const between = (least: number, most: number): number => least + ((most - least) * random(1001)) / 1000;
  const sometimes = (most: number): number => (random(3) === 0 ? between(0, most) : 0);
  const [boards, tiles] = [Object.keys(BOARDS) as Scene['board'][], Object.keys(TILES) as Scene['tiles'][]];
  const scene: Partial<Scene> = {
    seed,
    board: boards[seed % boards.length]!,
    tiles: tiles[random(tiles.length)]!,
    table: random(3) === 0 ? 'checks' : 'wood',
    pixelsPerSquare: between(28, 48),
    distance: between(20, 40),
    slant: between(0, 58),
    turn: between(0, 360),
    barrel: sometimes(0.08),
    light: between(0.35, 1.15),
    shadow: sometimes(0.65),
    glare: sometimes(0.9),
    blur: between(0, 1.8),
    noise: between(1, 6),
  };
  const corners = [0, 15].flatMap((x) =>
    [0, 15].map((y) => pixelOf({ x, y }, { ...scene, barrel: 0, width: 1, height: 1 })),
  );
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return { size: Math.round((most - least) * between(1.04, 1.5)), shift: -(least + most) / 2 };
  });
  return { ...scene, width: across!.size, height: down!.size, shift: { x: across!.shift, y: down!.shift } };
}
