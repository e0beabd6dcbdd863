import { itemAt, without } from '../../shared/base/lists.ts';
import { draw, type Random } from '../../shared/base/random.ts';
import {
  bestCandidate,
  cellsAfter,
  evaluate,
  evaluationBuffers,
  type Evaluation,
} from '../../shared/bots/scrabble/evaluation/equity.ts';
import type { Position } from '../../shared/bots/scrabble/evaluation/position.ts';
import { tilesIn, type Rack } from '../../shared/bots/scrabble/movegen/cells.ts';
import { RACK_SIZE } from '../../shared/scrabble/constants.ts';

/** A game in which both sides take the best value, while the bag can fill a rack. A turn is good until the next. */
export function* selfPlay(start: Position, random: Random): Generator<Evaluation> {
  const room = evaluationBuffers();
  const kept: Rack[] = [[], []];
  let { cells, unseen: pool } = start;
  for (let turn = 0; pool.length >= 2 * RACK_SIZE; turn++) {
    const held = itemAt(kept, turn % 2);
    const drawn = draw(pool, RACK_SIZE - held.length, random);
    const rack = [...held, ...drawn];
    const unseen = without(pool, drawn);
    const prospect = evaluate({ ...start, cells, rack, unseen, bagSize: unseen.length }, room);
    yield prospect;

    const option = bestCandidate(prospect);
    const leave = tilesIn(rack, option.leaveMask);
    kept[turn % 2] = leave;
    cells = cellsAfter(prospect, option);
    pool = option.play === null ? [...unseen, ...without(rack, leave)] : unseen;
  }
}
