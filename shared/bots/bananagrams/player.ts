// The computer player of Bananagrams: it races on its own grid, or adds words to the shared one in Cooperative.
import { callProblem, judge, moveToHand, splitGrid } from '../../bananagrams/layout.ts';
import type { GridTile, Layout, Move, Tile } from '../../bananagrams/model.ts';
import type { Pace } from '../../bananagrams/paces.ts';
import type { Command, View } from '../../bananagrams/schemas.ts';
import { itemAt } from '../../base/lists.ts';
import { draw, SEEDS } from '../../base/random.ts';
import { gridOf, runsOf } from '../../grid/grid.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { WordList } from '../../words/word-list.ts';
import type { BotDeps, Plan, Situation } from '../common/bot.ts';
import { addWord, isValidGrid, repairGrid } from '../solver/solver.ts';
import { hardestFirst, heldByOthers, moveTo, touching } from './tiles.ts';

/** A racer would rather dump a tile than move more of its grid than this. */
const MAX_TILES_MOVED = 8;
/** When no grid takes every tile, it tries again without the most awkward, up to this many. */
const MAX_TILES_LEFT = 4;
/** Other things that take time, counted in the time that a tile takes. */
const EFFORT = { call: 0.3, tidy: 0.3, dump: 2, stuck: 3 };

/** In Cooperative it looks at a few tiles at a time, as a person does, and so makes fairly short words. */
const HANDFUL = 7;
const TRIES = 30;
/** How long the grid must be unchanged before it moves. */
const IDLE_MS = 1000;
const TURN_MS = 2500;

interface Action {
  readonly effort: number;
  readonly command: Command | null;
}

/** Builds its own grid in a race, and calls when it is whole. */
export function racePlan(situation: Situation<View>, layout: Layout, pace: Pace, deps: BotDeps): Plan<Command> {
  return nextActions(situation, layout, pace, deps).map(({ effort, command }) => {
    // From 60% to 140% of the pace, since nobody keeps an even one.
    const percent = 60 + deps.random(81);
    return { afterMs: Math.round((effort * pace.tileMs * percent) / 100), command };
  });
}

function nextActions(situation: Situation<View>, layout: Layout, pace: Pace, { lexicon, random }: BotDeps): Action[] {
  const { view, seat } = situation;
  const { grid } = layout;
  const { strays } = splitGrid(layout);
  if (strays.length > 0) return [{ effort: EFFORT.tidy, command: { type: 'move', tiles: moveToHand(strays) } }];

  const { shortestWord } = itemAt(view.players, seat);
  const usual = lexicon.vocabulary(pace.commonness);
  // A grid that it took over from a person, or built with its fallback words, holds words that it would not think of.
  const level = [pace.commonness, pace.fallbackCommonness, null].find((at) =>
    isValidGrid(lexicon.vocabulary(at), grid, shortestWord),
  );
  const known = level === undefined ? undefined : lexicon.vocabulary(level);
  if (known && !callProblem(layout, shortestWord)) return [{ effort: EFFORT.call, command: callCommand(view) }];

  const options = { shortestWord, seed: random(SEEDS) };
  const repair = (words: WordList, added: readonly Tile[]): GridTile[] | undefined =>
    repairGrid(words, grid, added, options);
  const build = (target: readonly GridTile[]): Action[] =>
    wordByWord(grid, target, lexicon).map((tiles) => ({ effort: tiles.length, command: { type: 'move', tiles } }));

  const hand = hardestFirst(layout.hand, usual);
  const ownWord = known && known !== usual && addWord(usual, grid, hand, options);
  const target = ownWord ? [...grid, ...ownWord] : repair(known ?? usual, hand);
  const moved = known && target ? grid.filter((tile) => !target.includes(tile)).length : 0;
  const [awkward] = hand.length > 0 ? hand : hardestFirst(grid, usual);
  if (view.canDump && awkward && (!target || moved > MAX_TILES_MOVED)) {
    return [{ effort: EFFORT.dump, command: { type: 'dump', tile: awkward.id } }];
  }
  if (target) return build(target);

  for (let left = 0; left === 0 || (left <= MAX_TILES_LEFT && left < hand.length); left++) {
    const fallback = repair(lexicon.vocabulary(pace.fallbackCommonness), hand.slice(left));
    if (fallback) return build(fallback);
  }
  return [{ effort: EFFORT.stuck, command: isLeftToComputers(situation) ? { type: 'leave' } : null }];
}

function callCommand({ nextCall, peels }: View): Command {
  return nextCall === 'peel' ? { type: 'peel', peels } : { type: 'bananas' };
}

/**
 * The moves that turn a grid into the target that `repairGrid` gave for it, a word at a time, each word built on those
 * before. The first move also picks up the tiles that must make way.
 */
function wordByWord(grid: readonly GridTile[], target: readonly GridTile[], lexicon: Lexicon): Move[] {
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

/** Adds one word in Cooperative, and ends its turn if there are turns. */
export function cooperativePlan(situation: Situation<View>, layout: Layout, pace: Pace, deps: BotDeps): Plan<Command> {
  const { view, people } = situation;
  const hasPeople = people.some((seat) => view.players[seat]?.out === null);
  const tiles = hasPeople ? nextWordMove(situation, layout, pace, deps) : wholeGridMove(layout, pace, deps);
  if (!tiles && isLeftToComputers(situation)) return [{ afterMs: TURN_MS, command: { type: 'leave' } }];
  const word = tiles ? [{ afterMs: view.turn ? TURN_MS : IDLE_MS, command: { type: 'move', tiles } as const }] : [];
  return [...word, ...endOfTurn(view)];
}

export function endOfTurn({ turn }: View): Plan<Command> {
  return turn ? [{ afterMs: IDLE_MS, command: { type: 'end-turn', turn: turn.number } }] : [];
}

/** It moves no tile that is down, keeps clear of what people are working on, and leaves the last word to them. */
function nextWordMove({ view, seat }: Situation<View>, layout: Layout, pace: Pace, deps: BotDeps): Move | undefined {
  const { lexicon, random } = deps;
  const { crossword, strays } = splitGrid(layout);
  const held = heldByOthers(view, seat);
  const unfinished = new Set(judge(layout, lexicon.list.has).bad.flatMap(({ tiles }) => tiles));
  const inUse = [...strays, ...crossword.filter(({ id }) => held.has(id) || unfinished.has(id))];
  const free = layout.hand.filter(({ id }) => !held.has(id));

  for (let seed = 0; seed < TRIES && free.length > 1; seed++) {
    const handful = draw(free, Math.min(HANDFUL, free.length - 1), random);
    const word = addWord(lexicon.vocabulary(pace.commonness), crossword, handful, { seed });
    if (word && touching(inUse, word).length === 0) return moveTo(word);
  }
  return undefined;
}

/** With no person to help, there is nobody to hold back for. */
function wholeGridMove({ grid, hand }: Layout, pace: Pace, { lexicon }: BotDeps): Move | undefined {
  const target = repairGrid(lexicon.vocabulary(pace.fallbackCommonness), grid, hand);
  return target && moveTo(target);
}

/**
 * Whether every person is out of the game, so that none can call a stalemate. Computers that were stuck would then keep
 * it open for ever, and so they leave.
 */
function isLeftToComputers({ view, people }: Situation<View>): boolean {
  return people.length > 0 && people.every((seat) => view.players[seat]?.out !== null);
}
