// What in a record other programs may refuse, though it is written in the best way that GCG allows.
import { holds, itemAt, without } from '../../base/lists.ts';
import { t } from '../../base/messages.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import { bagSize, SCORELESS_LIMIT, tilesTracked, tilesUsed, type Tracking } from './tracking.ts';
import { isTurn, lastRacksOf, type RecordedGame, type WrittenMove } from './written-moves.ts';

/** Worded here because the host sends the words with the file. They go in a header, so the English is ASCII. */
const OBSTACLES = {
  players: t('it is not a game of two players'),
  names: t('the players have the same name'),
  'bare-score': t('it has a score with no word on the board'),
  adjustment: t('it has points given or taken in mid-game'),
  tiles: t('its tiles do not add up to the set'),
  'late-exchange': t('it has an exchange with fewer than seven tiles in the bag'),
  'plays-on': t('it goes on after a player is out or after six scoreless turns'),
  'both-racks': t('it gives both last racks'),
  short: t('it is a short game, with half the tiles'),
  'no-moves': t('it has a note and no move'),
} as const;

export type Obstacle = keyof typeof OBSTACLES;

export function describeObstacles(obstacles: readonly Obstacle[]): string {
  const reasons = obstacles.map((obstacle) => OBSTACLES[obstacle]).join('; ');
  return t('Other programs may refuse this file: {reasons}.', { reasons });
}

export function obstaclesIn(game: RecordedGame, moves: readonly WrittenMove[], names: readonly string[]): Obstacle[] {
  if (names.length !== 2) return ['players'];
  // Without every word, the count of tiles means nothing.
  if (moves.some(({ action }) => action.type === 'score-only')) return ['bare-score'];

  const tracked = tilesTracked(game.setup, moves);
  const found = moves.flatMap((move, index) => obstacleAt(move, moves[index - 1], itemAt(tracked, index)) ?? []);
  const lastRacks = game.result ? [] : lastRacksOf(game).filter(({ length }) => length > 0);
  const { offBoard } = itemAt(tracked, moves.length);
  if (!lastRacks.every((rack) => rack.length <= RACK_SIZE && holds(offBoard, rack))) found.push('tiles');
  if (lastRacks.length > 1) found.push('both-racks');
  if (game.setup.short) found.push('short');
  if (names[0] === names[1]) found.push('names');
  if (moves.length === 0 && game.source?.notes?.length) found.push('no-moves');
  return [...new Set(found)];
}

function obstacleAt(move: WrittenMove, previous: WrittenMove | undefined, tracking: Tracking): Obstacle | undefined {
  const { seat, action, score } = move;
  const { offBoard, rackSizes, scoreless } = tracking;
  // More points straight after a play read as a challenge bonus.
  const isBonus = score > 0 && previous?.action.type === 'play';
  if (action.type === 'adjustment' || (action.type === 'miscount' && !isBonus)) return 'adjustment';
  if (action.type === 'withdrawal') return undefined;

  if (isTurn(move) && (scoreless >= SCORELESS_LIMIT || rackSizes.includes(0))) return 'plays-on';
  if (action.type === 'exchange' && bagSize(tracking) < RACK_SIZE) return 'late-exchange';
  if (action.type === 'leftovers' && !move.rack) {
    const isOut = rackSizes[seat] === 0 && without(offBoard, action.tiles).length === 0;
    return isOut && holds(offBoard, action.tiles) ? undefined : 'tiles';
  }
  if (action.type === 'leftovers' && scoreless !== SCORELESS_LIMIT) return 'plays-on';

  const rack = move.madeUpRack ?? move.rack ?? [];
  const isHeld = tilesUsed(action).length <= itemAt(rackSizes, seat);
  return isHeld && rack.length > 0 && rack.length <= RACK_SIZE && holds(offBoard, rack) ? undefined : 'tiles';
}
