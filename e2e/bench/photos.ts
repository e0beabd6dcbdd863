import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decodePicture } from '../../electron/host/photo/decoding/codec.ts';
import type { Picture } from '../../electron/host/photo/common/picture.ts';
import { readBoard } from '../../electron/host/photo/read-board.ts';
import type { Rows } from '../../electron/host/photo/testing/drawn-board.ts';
import { drawPhoto } from '../../electron/host/photo/testing/drawn-photo.ts';
import { randomRows, randomScene } from '../../electron/host/photo/testing/random-scenes.ts';
import { range } from '../../shared/base/lists.ts';
import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';
import { TILE_SETS } from '../../shared/words/tile-sets.ts';
import { percentile, type Figure } from '../harness/figures.ts';

/** Photos of real boards, and what is on them. They are not part of the repository. */
export const PHOTOS_FOLDER = fileURLToPath(new URL('../../../shared/photos/', import.meta.url));
const SOURCES = [
  { name: 'scrap', leastRight: 99.5 },
  { name: 'jh', leastRight: 98 },
];
/** Two of each kind of board. */
const DRAWN_PER_SET = 16;

interface Outcome {
  readonly found: boolean;
  readonly ms: number;
  readonly squares: readonly { truth: string; right: boolean; doubtful: boolean }[];
}

export async function benchPhotos(): Promise<Figure[]> {
  if (!existsSync(PHOTOS_FOLDER)) {
    console.log(`\nPhotos: skipped, since they are not at ${PHOTOS_FOLDER}`);
    return [];
  }
  const lines = readFileSync(`${PHOTOS_FOLDER}boards.tsv`, 'utf8').trim().split('\n').slice(1);
  const figures: Figure[] = [];
  const all: Outcome[] = [];
  for (const { name, leastRight } of SOURCES) {
    const outcomes: Outcome[] = [];
    for (const line of lines.filter((each) => each.startsWith(`${name}-`))) {
      const [file, language, , , board] = line.split('\t');
      const picture = await decodePicture(readFileSync(PHOTOS_FOLDER + file));
      outcomes.push(await outcomeOf(picture!, language as Language, board!.split('/')));
    }
    figures.push(tilesRight(`Photos, ${name}`, outcomes, leastRight));
    all.push(...outcomes);
  }
  return [...figures, ...overallFigures('Photos', all, { leastFound: 98, mostFalse: 0.2 })];
}

/** They are drawn by other code than the training scenes, in a font that is not among those. */
export async function benchDrawnPhotos(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const all: Outcome[] = [];
  for (const language of LANGUAGES) {
    const tileSet = TILE_SETS[language];
    const outcomes: Outcome[] = [];
    for (const seed of range(DRAWN_PER_SET).map((index) => 1000 + all.length + index)) {
      const rows = randomRows(seed, 20 + (seed % 5) * 19, tileSet);
      outcomes.push(await outcomeOf(drawPhoto(rows, { ...randomScene(seed), tileSet }), language, rows));
    }
    // Grids have a mark of their own, and one missed among so few photos would hide how the letters are read.
    const found = outcomes.filter((outcome) => outcome.found);
    figures.push(tilesRight(`Drawn photos, ${language}, in grids found`, found, 96));
    all.push(...outcomes);
  }
  return [...figures, ...overallFigures('Drawn photos', all, { leastFound: 95, mostFalse: 0.5 })];
}

/** Where no grid is found, every tile counts as wrong. */
async function outcomeOf(picture: Picture, language: Language, rows: Rows): Promise<Outcome> {
  const start = process.cpuUsage();
  const read = await readBoard(picture, { tileSet: TILE_SETS[language] });
  const { user, system } = process.cpuUsage(start);
  const squares = rows
    .flatMap((row) => [...row])
    .map((truth, index) => {
      const seen = read.ok ? read.value.squares[index]! : { face: null, doubtful: true };
      return { truth, right: (seen.face ?? '.') === truth, doubtful: seen.doubtful };
    });
  return { found: read.ok, ms: (user + system) / 1000, squares };
}

function percentOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return (100 * items.filter(counts).length) / items.length;
}

function tilesRight(label: string, outcomes: readonly Outcome[], atLeast: number): Figure {
  const tiles = outcomes.flatMap(({ squares }) => squares).filter(({ truth }) => truth !== '.');
  return { name: `${label}: tiles right`, value: percentOf(tiles, ({ right }) => right), unit: '%', atLeast };
}

function overallFigures(
  label: string,
  outcomes: readonly Outcome[],
  marks: { leastFound: number; mostFalse: number },
): Figure[] {
  const read = outcomes.filter(({ found }) => found);
  const squares = read.flatMap((outcome) => outcome.squares);
  const each = (name: string, counts: (square: Outcome['squares'][number]) => boolean): Figure => {
    return { name: `${label}: ${name}`, value: squares.filter(counts).length / read.length, unit: 'a photo' };
  };
  const times = outcomes.map(({ ms }) => ms);
  return [
    {
      name: `${label}: grid found`,
      value: percentOf(outcomes, ({ found }) => found),
      unit: '%',
      atLeast: marks.leastFound,
    },
    { ...each('tiles seen on empty squares', ({ truth, right }) => truth === '.' && !right), atMost: marks.mostFalse },
    each('wrong squares marked doubtful', ({ right, doubtful }) => !right && doubtful),
    each('wrong squares not marked', ({ right, doubtful }) => !right && !doubtful),
    each('right squares marked doubtful', ({ right, doubtful }) => right && doubtful),
    { name: `${label}: processor time, median`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${label}: processor time, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', atMost: 2000 },
  ];
}
