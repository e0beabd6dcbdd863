// What the tiles kept are worth once the bag is empty. Nothing more is drawn, so a leave is good if it can be played
// off, best of all in one turn, and the plays already listed show whether it can.
import { RACK_SIZE } from '../../../scrabble/constants.ts';
import { fullMask, rackPoints, type Rack } from '../movegen/cells.ts';
import { leaveMaskOf, scoreOf, type PlayList } from '../movegen/play-list.ts';
import type { Position } from './position.ts';

/** A later play may lose its place on the board, so only this much of its score is counted on. */
const LATER_PLAY_DISCOUNT = 0.7;
/** An opponent's turn is taken to score this much more than the face value of their tiles. */
const PREMIUMS_A_TURN = 8;
/** By the number of tiles that the opponents hold: the chance that the game ends before the next turn. */
const CHANCE_OF_ENDING = [1, 0.8, 0.65, 0.5, 0.35, 0.2, 0.1, 0.05];

/** By part of the rack: the best score of a play of just those tiles, or -1. */
const bestScores = new Int32Array(1 << RACK_SIZE);
const firstOfEquals = new Uint8Array(1 << RACK_SIZE);
const points = new Int32Array(1 << RACK_SIZE);

export function fillEndgameLeaveValues(
  { config: kit, rack, unseen }: Position,
  plays: PlayList,
  worth: Float64Array,
): void {
  const whole = fullMask(rack);
  tabulateLeaves(rack, kit.values);
  bestScores.fill(-1);
  for (let play = 0; play < plays.count; play++) {
    const laid = whole ^ leaveMaskOf(plays, play);
    bestScores[laid] = Math.max(bestScores[laid] ?? 0, scoreOf(plays, play));
  }

  const theirPoints = rackPoints(kit, unseen);
  const ending = CHANCE_OF_ENDING[unseen.length] ?? 0;
  const theirTurn = PREMIUMS_A_TURN + theirPoints;
  // To go out later catches about half of what the opponents hold now.
  worth[0] = theirPoints;
  for (let kept = 1; kept <= whole; kept++) {
    // Tiles left at the end count twice in the spread: against their holder, and for whoever went out.
    const caught = -2 * (points[kept] ?? 0);
    let playingOn = caught - theirTurn;
    for (let laid = kept; laid > 0; laid = (laid - 1) & kept) {
      const score = bestScores[firstOfEquals[laid] ?? 0] ?? -1;
      if (score >= 0) playingOn = Math.max(playingOn, LATER_PLAY_DISCOUNT * score + (worth[kept ^ laid] ?? 0));
    }
    worth[kept] = ending * caught + (1 - ending) * playingOn - theirTurn;
  }
  worth[0] = 2 * theirPoints;
}

/** The generator lays the first of equal tiles, so each part is known by the equal part that does the same. */
function tabulateLeaves(rack: Rack, values: Int32Array): void {
  for (const [slot, tile] of rack.entries()) {
    const equals = rack.reduce((slots, other, at) => (other === tile ? slots | (1 << at) : slots), 0);
    for (let part = 0; part < 1 << slot; part++) {
      const taken = firstOfEquals[part] ?? 0;
      const free = equals & ~taken;
      firstOfEquals[part | (1 << slot)] = taken | (free & -free);
      points[part | (1 << slot)] = (points[part] ?? 0) + (values[tile] ?? 0);
    }
  }
}
