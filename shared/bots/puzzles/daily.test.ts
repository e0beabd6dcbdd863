import { describe, expect, test } from 'vitest';
import { builtInList, usageOf } from '../../../electron/host/words/lists.ts';
import { importBundled } from '../../../scripts/bundle/import-bundled.ts';
import { holds, range } from '../../base/lists.ts';
import { makeCgp, parseCgp } from '../../formats/cgp.ts';
import { lexiconOf } from '../../words/lexicon.ts';
import { allTiles, bunchOf, TILE_SETS } from '../../words/tile-sets.ts';
import { twoPlayerSetup } from '../scrabble/match.ts';
import { cellsOf, generatorConfig, rackOf } from '../scrabble/movegen/cells.ts';
import { findPlays } from '../scrabble/movegen/generator.ts';
import { scoreOf } from '../scrabble/movegen/play-list.ts';
import { isValidGrid } from '../solver/solver.ts';
import type * as Daily from './daily.ts';

// As one bundle it runs much faster than under Vitest.
const { dailyPuzzles } = await importBundled<typeof Daily>('shared/bots/puzzles/daily.ts');

describe.each(['english', 'french', 'spanish'] as const)('a week in %s', (language) => {
  const list = builtInList(language);
  const lexicon = lexiconOf(list, usageOf(language));
  const everyday = lexicon.vocabulary(20);
  const week = range(7).map((day) => dailyPuzzles(`2027-03-0${day + 1}`, lexicon)!);

  test('each position could arise, and one play in everyday words leads all others by 10', () => {
    for (const { board, rack, scores, best } of week.map(({ scrabble }) => scrabble)) {
      const { alphabet } = list.graph;
      const config = generatorConfig(twoPlayerSetup(list), list.graph);
      const plays = findPlays(config, cellsOf(alphabet, board), rackOf(alphabet, rack));
      const all = range(plays.count).map((play) => scoreOf(plays, play));
      expect(all.filter((score) => score > best.score - 10)).toEqual([best.score]);
      expect(isValidGrid(everyday, [...board, ...best.tiles], 2)).toBe(true);
      expect(holds(allTiles(TILE_SETS[language]), [...rack, ...board.map(({ face }) => face)])).toBe(true);

      const position = { racks: [rack, []], scores, scorelessTurns: 0 };
      const read = parseCgp(makeCgp({ ...position, board }), language);
      expect(read).toMatchObject({ value: { ...position, board: expect.arrayContaining([...board]) } });
    }
  });

  test('each deal comes from the bunch, with a crossword of its 21 tiles', () => {
    for (const { tiles, solution } of week.map(({ bananagrams }) => bananagrams)) {
      const grid = solution.flatMap((play) => play.tiles);
      expect(grid.map(({ face }) => face).sort()).toEqual(tiles.toSorted());
      expect([tiles.length, holds(bunchOf(language), tiles), isValidGrid(everyday, grid, 2)]).toEqual([21, true, true]);
    }
  });

  test('no two days are alike', () => {
    expect(
      new Set(week.flatMap(({ scrabble, bananagrams }) => [scrabble.rack, bananagrams.tiles].map(String))).size,
    ).toBe(14);
  });
});
