import { judge } from '../../bananagrams/layout.ts';
import type { Layout, Move } from '../../bananagrams/model.ts';
import type { Pace } from '../../bananagrams/paces.ts';
import type { Command, View } from '../../bananagrams/schemas.ts';
import { draw } from '../../base/random.ts';
import type { BotDeps, Plan, Situation } from '../common/bot.ts';
import { addWord, repairGrid } from '../solver/solver.ts';
import { isLeftToComputers } from './giving-up.ts';
import { heldByOthers, moveTo, splitGrid, touching } from './tiles.ts';

/** It looks at a handful of the tiles at a time, as a person does, and so makes words of a modest length. */
const HANDFUL = 7;
const TRIES = 30;
/** How long the grid must lie still before it reaches in. */
const IDLE_MS = 1000;
const TURN_MS = 2500;

/** Adds one word in Cooperative, and ends its turn if there are turns. */
export function cooperativePlan(situation: Situation<View>, layout: Layout, pace: Pace, means: BotDeps): Plan<Command> {
  const { view, people } = situation;
  const hasCompany = people.some((seat) => view.players[seat]?.out === null);
  const tiles = hasCompany ? nextWordMove(situation, layout, pace, means) : wholeGridMove(layout, pace, means);
  if (!tiles && isLeftToComputers(situation)) return [{ afterMs: TURN_MS, command: { type: 'leave' } }];
  const word = tiles ? [{ afterMs: view.turn ? TURN_MS : IDLE_MS, command: { type: 'move', tiles } as const }] : [];
  return [...word, ...endOfTurn(view)];
}

export function endOfTurn({ turn }: View): Plan<Command> {
  return turn ? [{ afterMs: IDLE_MS, command: { type: 'end-turn', turn: turn.number } }] : [];
}

/** It moves no tile that is down, keeps clear of what people are working on, and leaves the last word to them. */
function nextWordMove({ view, seat }: Situation<View>, layout: Layout, pace: Pace, means: BotDeps): Move | undefined {
  const { lexicon, random } = means;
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
