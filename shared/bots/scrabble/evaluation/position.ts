import type { Seat } from '../../../core/game.ts';
import { multiplierOf } from '../../../scrabble/fair-game.ts';
import type { PlacedTile, Setup } from '../../../scrabble/model.ts';
import type { Face } from '../../../words/alphabet.ts';
import type { TileSet } from '../../../words/tile-sets.ts';
import type { WordList } from '../../../words/word-list.ts';
import {
  BLANK_TILE,
  cellsOf,
  FIRST_COLUMN,
  generatorConfig,
  LETTER,
  rackOf,
  type Cells,
  type GeneratorConfig,
  type Rack,
} from '../movegen/cells.ts';
import { bagAdjustmentFor, kindOf, type BagAdjustment } from './leaves.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** What the player to move knows, as faces and squares. */
export interface KnownPosition {
  readonly setup: Setup;
  readonly board: readonly PlacedTile[];
  readonly rack: readonly Face[];
  readonly bagSize: number;
  /** These matter only where a seat has a multiplier. */
  readonly toMove?: Seat;
  readonly resigned?: readonly Seat[];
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
  /** Of the scores of the player to move, and of the next player. */
  readonly multiplier: number;
  readonly nextMultiplier: number;
}

export function positionOf(known: KnownPosition, { graph, language }: WordList): Position {
  const { setup, board, rack, bagSize, toMove = 0, resigned = [] } = known;
  const stillIn = [...setup.seats.keys()].filter((seat) => !resigned.includes(seat));
  const next = stillIn.find((seat) => seat > toMove) ?? stillIn[0] ?? toMove;
  const weights = WEIGHTS[language];
  const held = rackOf(graph.alphabet, rack);
  const cells = cellsOf(graph.alphabet, board);
  const unseen = unseenTiles(setup.tileSet, cells, held);
  return {
    config: generatorConfig(setup, graph),
    weights,
    bagAdjustment: bagAdjustmentFor(weights, setup.tileSet, unseen),
    smallestBagForExchange: setup.rules.smallestBagForExchange,
    cells,
    rack: held,
    bagSize,
    unseen,
    multiplier: multiplierOf(setup, toMove),
    nextMultiplier: multiplierOf(setup, next),
  };
}

/** In a game of two: the position with the other player to move, after some changes. */
export function forOpponent(position: Position, changes: Partial<Position>): Position {
  return { ...position, multiplier: position.nextMultiplier, nextMultiplier: position.multiplier, ...changes };
}

/** In alphabetical order, with the blanks last. */
function unseenTiles({ letters, blanks }: TileSet, cells: Cells, rack: Rack): number[] {
  const counts = [blanks, ...letters.map(({ count }) => count)];
  const see = (tile: number): void => {
    const kind = kindOf(tile & BLANK_TILE || tile & LETTER);
    counts[kind] = (counts[kind] ?? 0) - 1;
  };
  rack.forEach(see);
  for (let cell = 0; cell < FIRST_COLUMN; cell++) if (cells[cell] !== 0) see(cells[cell] ?? 0);

  const unseen: number[] = [];
  for (const tile of [...letters.keys(), BLANK_TILE]) {
    for (let left = counts[kindOf(tile)] ?? 0; left > 0; left--) unseen.push(tile);
  }
  return unseen;
}
