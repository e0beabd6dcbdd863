import type { GridTile, Move } from '../../bananagrams/model.ts';
import { gridOf, runsOf } from '../../grid/grid.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { moveTo, moveToHand, touching } from './tiles.ts';

/**
 * The moves that turn a grid into the target that `mendGrid` gave for it, a word at a time, each word built on those
 * before. The first move also picks up the tiles that must make way.
 */
export function wordByWord(grid: readonly GridTile[], target: readonly GridTile[], lexicon: Lexicon): Move[] {
  const words = runsOf(gridOf(target)).sort((a, b) => b.length - a.length);
  const down = target.filter((tile) => grid.includes(tile));
  const moves: Move[] = [];
  let inTheWay = grid.filter((tile) => !down.includes(tile));
  while (down.length < target.length) {
    const next = nextWord(words, down, lexicon) ?? target.filter((tile) => !down.includes(tile));
    const lifted = inTheWay.filter(({ id }) => !next.some((tile) => tile.id === id));
    moves.push([...moveTo(next), ...moveToHand(lifted)]);
    down.push(...next);
    inTheWay = [];
  }
  return moves;
}

/** A word that lies alongside others can leave parts of words for a while. It must leave no rude ones. */
function nextWord(
  words: readonly GridTile[][],
  down: readonly GridTile[],
  { list, isRude }: Lexicon,
): GridTile[] | undefined {
  const isDown = new Set(down);
  const options = words
    .map((word) => word.filter((tile) => !isDown.has(tile)))
    .filter((tiles) => tiles.length > 0 && (down.length === 0 || touching(down, tiles).length > 0));
  const spelt = (tiles: readonly GridTile[]): Face[][] =>
    runsOf(gridOf([...down, ...tiles])).map((run) => run.map(({ face }) => face));
  return (
    options.find((tiles) => spelt(tiles).every((faces) => list.has(faces) && !isRude(faces))) ??
    options.find((tiles) => !spelt(tiles).some(isRude))
  );
}
