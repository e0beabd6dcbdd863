import { without } from '../../../base/lists.ts';
import { rackFace } from '../../../scrabble/board.ts';
import type { PlacedTile, Setup } from '../../../scrabble/model.ts';
import type { Face } from '../../../words/alphabet.ts';
import { allTiles } from '../../../words/tile-sets.ts';
import type { WordList } from '../../../words/word-list.ts';
import { cellsOf, generatorConfig, rackOf, type Cells, type GeneratorConfig, type Rack } from '../movegen/cells.ts';
import { bagAdjustmentFor, type BagAdjustment } from './leaves.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** What the player to move knows, as faces and squares. */
export interface KnownPosition {
  readonly setup: Setup;
  readonly board: readonly PlacedTile[];
  readonly rack: readonly Face[];
  readonly bagSize: number;
}

/** The same, in the move generator's encoding. */
export interface Position {
  readonly config: GeneratorConfig;
  readonly weights: Weights;
  readonly bagAdjustment: BagAdjustment;
  /** `Infinity` rules exchanges out. */
  readonly smallestBagForExchange: number;
  readonly cells: Cells;
  readonly rack: Rack;
  readonly bagSize: number;
  /** The bag and the other racks together. */
  readonly unseen: Rack;
}

export function positionOf({ setup, board, rack, bagSize }: KnownPosition, { graph, language }: WordList): Position {
  const weights = WEIGHTS[language];
  const unseen = rackOf(graph.alphabet, without(allTiles(setup.tileSet), [...board.map(rackFace), ...rack]));
  return {
    config: generatorConfig(setup, graph),
    weights,
    bagAdjustment: bagAdjustmentFor(weights, setup.tileSet, unseen),
    smallestBagForExchange: setup.rules.smallestBagForExchange,
    cells: cellsOf(graph.alphabet, board),
    rack: rackOf(graph.alphabet, rack),
    bagSize,
    unseen,
  };
}
