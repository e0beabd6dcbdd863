import { callProblem } from '../../bananagrams/layout.ts';
import type { GridTile, Layout, Tile } from '../../bananagrams/model.ts';
import type { Pace } from '../../bananagrams/paces.ts';
import type { Command, View } from '../../bananagrams/schemas.ts';
import { itemAt } from '../../base/lists.ts';
import { SEEDS } from '../../base/random.ts';
import type { WordList } from '../../words/word-list.ts';
import type { BotDeps, Plan, Situation } from '../common/bot.ts';
import { addWord, isValidGrid, repairGrid } from '../solver/solver.ts';
import { isLeftToComputers } from './giving-up.ts';
import { hardestFirst, moveToHand, splitGrid } from './tiles.ts';
import { wordByWord } from './word-by-word.ts';

/** It would rather dump a tile than move more of its grid than this. */
const MAX_TILES_MOVED = 8;
/** When no grid takes every tile, it tries again without the most awkward, up to this many. */
const MAX_TILES_LEFT = 4;
/** Other things that take time, counted in the time that a tile takes. */
const EFFORT = { call: 0.3, tidy: 0.3, dump: 2, stuck: 3 };

interface Action {
  readonly effort: number;
  readonly command: Command | null;
}

/** Builds its own grid in a race, and calls when it is whole. */
export function racePlan(situation: Situation<View>, layout: Layout, pace: Pace, means: BotDeps): Plan<Command> {
  return nextActions(situation, layout, pace, means).map(({ effort, command }) => {
    // From 60% to 140% of the pace, since nobody keeps an even one.
    const percent = 60 + means.random(81);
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
  // A grid that it took over from a person, or built at a pinch, holds words that it would not think of.
  const level = [pace.commonness, pace.fallbackCommonness, null].find((at) =>
    isValidGrid(lexicon.vocabulary(at), grid, shortestWord),
  );
  const known = level === undefined ? undefined : lexicon.vocabulary(level);
  if (known && !callProblem(layout, shortestWord)) return [{ effort: EFFORT.call, command: callCommand(view) }];

  const options = { shortestWord, seed: random(SEEDS) };
  const mend = (words: WordList, added: readonly Tile[]): GridTile[] | undefined =>
    repairGrid(words, grid, added, options);
  const build = (target: readonly GridTile[]): Action[] =>
    wordByWord(grid, target, lexicon).map((tiles) => ({ effort: tiles.length, command: { type: 'move', tiles } }));

  const hand = hardestFirst(layout.hand, usual);
  const ownWord = known && known !== usual && addWord(usual, grid, hand, options);
  const target = ownWord ? [...grid, ...ownWord] : mend(known ?? usual, hand);
  const moved = known && target ? grid.filter((tile) => !target.includes(tile)).length : 0;
  const [awkward] = hand.length > 0 ? hand : hardestFirst(grid, usual);
  if (view.canDump && awkward && (!target || moved > MAX_TILES_MOVED)) {
    return [{ effort: EFFORT.dump, command: { type: 'dump', tile: awkward.id } }];
  }
  if (target) return build(target);

  for (let left = 0; left === 0 || (left <= MAX_TILES_LEFT && left < hand.length); left++) {
    const stretched = mend(lexicon.vocabulary(pace.fallbackCommonness), hand.slice(left));
    if (stretched) return build(stretched);
  }
  return [{ effort: EFFORT.stuck, command: isLeftToComputers(situation) ? { type: 'leave' } : null }];
}

function callCommand({ nextCall, peels }: View): Command {
  return nextCall === 'peel' ? { type: 'peel', peels } : { type: 'bananas' };
}
