import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { draw, seededRandom, type Random } from '../../../base/random.ts';
import { place, STANDARD_LAYOUT } from '../../../scrabble/board.ts';
import type { Equipment, PlacedTile } from '../../../scrabble/model.ts';
import { randomTiles } from '../../../scrabble/testing/random-play.ts';
import { boardWith, facesOf } from '../../../scrabble/testing/table.ts';
import type { Face } from '../../../words/alphabet.ts';
import { alphabetOf, BLANK, TILE_SETS } from '../../../words/tile-sets.ts';
import { buildWordGraph } from '../../../words/word-graph-builder.ts';
import type { WordGraph } from '../../../words/word-graph.ts';
import { twoPlayerSetup } from '../match.ts';
import { listOf } from '../testing/fixtures.ts';
import { enableList, knownPositions, NO_POSITIONS } from '../testing/known-positions.ts';
import { slowPlays, written } from '../testing/slow-generator.ts';
import { findBestPlays } from './best-plays.ts';
import { cellsOf, generatorConfig, rackOf } from './cells.ts';
import { findPlays } from './generator.ts';
import { choiceOf, emptyPlayList, leaveMaskOf, scoreOf, summarisePlays, type PlayList } from './play-list.ts';

const ENGLISH = { layout: STANDARD_LAYOUT, tileSet: TILE_SETS.english };

function search(equipment: Equipment, graph: WordGraph, board: readonly PlacedTile[], rack: readonly Face[]) {
  const cells = cellsOf(graph.alphabet, board);
  const found = findPlays(generatorConfig(equipment, graph), cells, rackOf(graph.alphabet, rack));
  return { found, plays: () => range(found.count).map((play) => choiceOf(found, play, cells, graph.alphabet)) };
}

/** With random leave values, the search for the best finds the same plays within a margin as the whole list has. */
function expectSameBest(
  equipment: Equipment,
  graph: WordGraph,
  board: readonly PlacedTile[],
  rack: readonly Face[],
  random: Random,
) {
  const cells = cellsOf(graph.alphabet, board);
  const leaveValues = Float64Array.from(range(128), () => random(160) / 4 - 20);
  const margin = [0, 6, 40][random(3)]!;
  const nearBest = (list: PlayList): string[] => {
    const equities = range(list.count).map((play) => scoreOf(list, play) + leaveValues[leaveMaskOf(list, play)]!);
    const floor = equities.reduce((most, equity) => Math.max(most, equity), -Infinity) - margin;
    const plays = range(list.count).filter((play) => equities[play]! >= floor);
    return plays
      .map((play) => `${written(choiceOf(list, play, cells, graph.alphabet))} ${leaveMaskOf(list, play)}`)
      .sort();
  };
  const best = emptyPlayList();
  findBestPlays(generatorConfig(equipment, graph), cells, rackOf(graph.alphabet, rack), { leaveValues, margin }, best);
  expect(nearBest(best)).toEqual(nearBest(search(equipment, graph, board, rack).found));
}

test.each([
  { words: 'AT', board: [], rack: 'AT', plays: ['8G AT 4', '8H AT 4', 'H7 AT 4', 'H8 AT 4'], why: 'both ways open' },
  { words: 'JOGS', board: ['8G JOG'], rack: 'SS', plays: ['8G JOGS 12'], why: 'equal tiles make one play' },
  { words: 'JOGS', board: ['8G JOG'], rack: 'S?', plays: ['8G JOGS 12', '8G JOGs 11'], why: 'a blank differs' },
  { words: 'JOGS', board: ['8G jOG'], rack: 'S', plays: ['8G jOGS 4'], why: 'a blank on the board is worth nothing' },
  {
    words: 'AT',
    board: ['7H A', '8G A'],
    rack: 'T',
    plays: ['7H AT 3', '8G AT 8', 'G8 AT 3'],
    why: 'a tile that makes two words is one play',
  },
  { words: 'AT', board: ['8N A'], rack: 'T', plays: ['8N AT 6', 'N8 AT 2'], why: 'a word may end at the edge' },
  { words: 'AT', board: ['8O A'], rack: 'T', plays: ['O8 AT 2'], why: 'a word does not wrap round the edge' },
  { words: 'AT', board: ['8G JOG'], rack: '', plays: [], why: 'an empty rack has none' },
])('$why', ({ words, board, rack, plays }) => {
  const found = search(ENGLISH, listOf(words).graph, boardWith(board), facesOf(rack));
  expect(found.plays().map(written).sort()).toEqual(plays);
});

test.each([
  { language: 'english', faces: ['A', 'S', 'Z'] },
  { language: 'spanish', faces: ['A', 'CH', 'Ñ', 'Z'] },
] as const)('finds just what the engine accepts, with its scores, in $language', ({ language, faces }) => {
  const setup = twoPlayerSetup({ language, name: 'test', hash: '' });
  const alphabet = alphabetOf(setup.tileSet);
  let compared = 0;
  const agrees = fc.property(fc.integer(), (seed) => {
    const random = seededRandom(seed);
    const some = (count: number): Face[] => range(count).map(() => faces[random(faces.length)]!);
    const words = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 7, 8, 9].map(some);
    const graph = buildWordGraph(alphabet, words);
    const randomRack = (): Face[] => draw([...some(10), BLANK, BLANK], random(3) === 0 ? 1 + random(7) : 7, random);

    // Good words, and now and then a phony that stands.
    const board: PlacedTile[] = [];
    for (let turns = random(14); turns > 0; turns--) {
      const plays = search(setup, graph, board, randomRack()).plays();
      const tiles =
        random(4) === 0 ? randomTiles({ setup, board }, some(7), random) : (draw(plays, 1, random)[0]?.tiles ?? []);
      if (place(setup.layout, board, tiles).ok) board.push(...tiles);
    }

    const rack = randomRack();
    const fast = search(setup, graph, board, rack).plays();
    const sorted = (plays: readonly object[]) => plays.map((play) => JSON.stringify(play)).sort();
    expect(sorted(fast)).toEqual(sorted(slowPlays(setup, words, board, rack)));
    expectSameBest(setup, graph, board, rack, random);
    compared += fast.length;
  });
  fc.assert(agrees, { seed: 1, numRuns: 15 });
  expect(compared).toBeGreaterThan(100);
});

test('matches the count, score sum and top score of 1,001 known positions', ({ skip }) => {
  skip(NO_POSITIONS !== undefined, NO_POSITIONS);
  const { graph } = enableList();
  const positions = knownPositions();
  expect(positions).toHaveLength(1001);
  for (const { cgp, board, rack, figures } of positions) {
    expect(summarisePlays(search(ENGLISH, graph, board, rack).found), cgp).toEqual(figures);
  }
});

test('finds the best plays of every fifth of those positions without listing the rest', ({ skip }) => {
  skip(NO_POSITIONS !== undefined, NO_POSITIONS);
  const { graph } = enableList();
  const random = seededRandom(1);
  const sample = knownPositions().filter((_, index) => index % 5 === 0);
  for (const { board, rack } of sample) expectSameBest(ENGLISH, graph, board, rack, random);
});
