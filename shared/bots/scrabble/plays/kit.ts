import { range } from '../../../base/lists.ts';
import { isOnBoard, premiumAt, starOf, type Premium } from '../../../scrabble/board.ts';
import type { Equipment } from '../../../scrabble/model.ts';
import { ALL_LETTERS, type WordGraph } from '../../../words/word-graph.ts';
import { cellOf, CELLS, coordinateOf, MAX_BOARD_LINES, ON_BOARD, type Rack } from './cells.ts';

/** The words, tiles and board of a game, as tables for the search. */
export interface GeneratorConfig extends Tables {
  readonly graph: WordGraph;
}

interface Tables {
  /** By tile. */
  readonly values: Int32Array;
  /** By cell: the letters that it takes on an empty board. */
  readonly open: Int32Array;
  readonly letterTimes: Int32Array;
  readonly wordTimes: Int32Array;
  readonly star: number;
}

const tableCache = new WeakMap<Equipment, Tables>();

export function generatorConfig(equipment: Equipment, graph: WordGraph): GeneratorConfig {
  const tables = tableCache.get(equipment) ?? tablesOf(equipment);
  tableCache.set(equipment, tables);
  return { graph, ...tables };
}

function tablesOf({ layout, tileSet }: Equipment): Tables {
  if (layout.length > MAX_BOARD_LINES)
    throw new RangeError(`The search takes boards of up to ${MAX_BOARD_LINES} lines`);
  const squares = range(CELLS).map(coordinateOf);
  const times = (of: Premium['of']): Int32Array =>
    Int32Array.from(squares, (square) => {
      const premium = premiumAt(layout, square);
      return premium?.of === of ? premium.times : 1;
    });
  return {
    values: Int32Array.from(range(2 * ON_BOARD), (tile) => tileSet.letters[tile % ON_BOARD]?.value ?? 0),
    open: Int32Array.from(squares, (square) => (isOnBoard(layout, square) ? ALL_LETTERS : 0)),
    letterTimes: times('letter'),
    wordTimes: times('word'),
    star: cellOf({ ...starOf(layout), direction: 'across' }),
  };
}

export function rackPoints({ values }: GeneratorConfig, rack: Rack): number {
  return rack.reduce((total, tile) => total + (values[tile] ?? 0), 0);
}
