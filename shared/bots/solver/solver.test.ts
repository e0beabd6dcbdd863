import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../base/lists.ts';
import { draw, seededRandom } from '../../base/random.ts';
import { boundsOf } from '../../grid/grid.ts';
import { bunchOf } from '../../words/tile-sets.ts';
import { wordListOf } from '../../words/word-list.ts';
import { repairGrid, solveHand } from './solver.ts';
import { crosswordProblems, facesOf, tilesOf } from './testing/crossword.ts';

const english = wordListOf('english', 'big', createRequire(import.meta.url)('an-array-of-english-words'));
const listOf = (words: string) => wordListOf('english', 'tiny', words.split(' '));
const handOf = (size: number, seed: number) => draw(bunchOf('english'), size, seededRandom(seed));

describe('solveHand', () => {
  test.each([
    { size: 21, hands: 300, shortestWord: 2 },
    { size: 72, hands: 50, shortestWord: 2 },
    { size: 144, hands: 50, shortestWord: 2 },
    { size: 72, hands: 50, shortestWord: 4 },
  ])('lays out 99% of hands of $size, in words of $shortestWord or more', ({ size, hands, shortestWord }) => {
    const problems = range(hands).flatMap((seed) => {
      const hand = handOf(size, seed);
      const tiles = solveHand(english, hand, { shortestWord });
      return tiles ? [crosswordProblems(english, tiles, hand, shortestWord)] : [];
    });
    expect(problems.flat()).toEqual([]);
    expect(problems.length / hands).toBeGreaterThanOrEqual(0.99);
  });

  test.each([
    { words: 'cat to', hand: 'OTAC', why: 'two words cross' },
    { words: 'at', hand: 'ATATATAT', why: 'one word serves again and again' },
    { words: 'ainee eft fiqh hot', hand: 'TQEOEINFHHIA', why: 'few ways to begin' },
    { words: 'internationalisation', hand: 'INTERNATIONALISATION', why: 'longer than a Scrabble board' },
  ])('solves $hand with a tiny list: $why', ({ words, hand }) => {
    expect(crosswordProblems(listOf(words), solveHand(listOf(words), [...hand])!, [...hand])).toEqual([]);
  });

  test('a two-letter tile takes one square', () => {
    const tiles = solveHand(wordListOf('spanish', 'tiny', ['ocho']), ['CH', 'O', 'O'])!;
    expect(facesOf(tiles.toSorted((a, b) => a.row + a.col - b.row - b.col))).toEqual(['O', 'CH', 'O']);
  });

  test.each(['', 'A', 'CAT?', 'QVVV', 'QCCDEHLMNOORRTT', `A${'VWJ'.repeat(8)}`])('gives up on %j', (hand) => {
    expect(solveHand(english, [...hand])).toBeUndefined();
  });

  test('gives up when the words cannot be joined', () => {
    expect(solveHand(listOf('cat dog'), [...'CATDOG'])).toBeUndefined();
  });

  test('starts at 0,0, and changes with the seed alone', () => {
    const tiles = solveHand(english, handOf(40, 1))!;
    expect(boundsOf(tiles)).toMatchObject({ top: 0, left: 0 });
    expect(solveHand(english, handOf(40, 1))).toEqual(tiles);
    expect(solveHand(english, handOf(40, 1), { seed: 1 })).not.toEqual(tiles);
  });
});

describe('repairGrid', () => {
  test.each([
    { words: 'cat cats', rows: ['CAT'], added: 'S', moves: 0, why: 'a hook' },
    { words: 'cat tie', rows: ['CAT'], added: 'EI', moves: 0, why: 'a new word' },
    { words: 'cat cot at', rows: ['CAT'], added: 'O', moves: 1, why: 'a swap' },
    { words: 'cat at chat', rows: ['CAT'], added: 'H', moves: 1, why: 'a loose end' },
    { words: 'cat to ox', rows: ['CAT', '..O'], added: 'X', moves: 0, why: 'a turn' },
    { words: 'cat dog', rows: ['CAT'], added: '', moves: 0, why: 'nothing to add' },
  ])('adds $added with $why', ({ words, rows, added, moves }) => {
    const grid = tilesOf(...rows);
    const hand = [...added].map((face) => ({ face }));
    const tiles = repairGrid(listOf(words), grid, hand)!;
    expect(crosswordProblems(listOf(words), tiles, facesOf([...grid, ...hand]))).toEqual([]);
    expect(grid.filter((tile) => !tiles.includes(tile))).toHaveLength(moves);
  });

  test.each([['TCA.O'], ['CAT.O'], ['TCAO']])('lays the bad grid %s afresh', (row) => {
    const list = listOf('cat to');
    expect(crosswordProblems(list, repairGrid(list, tilesOf(row), [])!, [...'CATO'])).toEqual([]);
  });

  test('gives up on a tile that is in no word', () => {
    expect(repairGrid(listOf('cat at'), tilesOf('CAT'), [{ face: 'Q' }])).toBeUndefined();
  });

  test('works far from the origin', () => {
    const grid = tilesOf('CAT').map((tile) => ({ ...tile, row: -900, col: tile.col + 500 }));
    expect(repairGrid(listOf('cat cats'), grid, [{ face: 'S' }])).toEqual([
      ...grid,
      { face: 'S', row: -900, col: 503 },
    ]);
  });

  test.each([
    { peel: 1, shortestWord: 2, meanMoves: 0.3 },
    { peel: 3, shortestWord: 3, meanMoves: 2 },
  ])('plays a whole bunch $peel at a time, with each id on its own face', ({ peel, shortestWord, meanMoves }) => {
    const bunch = handOf(144, peel).map((face, id) => ({ id, face }));
    let grid = repairGrid(english, [], bunch.slice(0, 21), { shortestWord })!;
    const moves: number[] = [];
    while (grid.length < bunch.length) {
      const held = bunch.slice(0, grid.length + peel);
      const repaired = repairGrid(english, grid, held.slice(grid.length), { shortestWord })!;
      expect(crosswordProblems(english, repaired, facesOf(held), shortestWord)).toEqual([]);
      expect(repaired.map(({ id, face }) => ({ id, face }))).toEqual(held);
      moves.push(grid.filter((tile) => !repaired.includes(tile)).length);
      grid = repaired;
    }
    expect(sum(moves) / moves.length).toBeLessThan(meanMoves);
  });
});
