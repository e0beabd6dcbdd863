import type { Hint } from '../../bananagrams/advice.ts';
import type { Bananagrams } from '../../bananagrams/game.ts';
import { wordsOf } from '../../bananagrams/layout.ts';
import type { Layout } from '../../bananagrams/model.ts';
import { PACE_IDS, PACES, type Pace } from '../../bananagrams/paces.ts';
import type { Command, View } from '../../bananagrams/schemas.ts';
import type { Bot, BotTask, Plan, Situation } from '../common/bot.ts';
import { findHint, hintAtStep } from './hint.ts';
import { cooperativePlan, endOfTurn, racePlan } from './player.ts';

/** In Cooperative it rests this long between its words, plus the time that this many tiles take at its pace. */
const REST = { ms: 6000, tiles: 4 };
const TRY_AGAIN: Plan<Command> = [{ afterMs: 1000, command: null }];
const TAKE_THE_WIN: Plan<Command> = [{ afterMs: 2000, command: { type: 'take-win' } }];
/** A rival's Bananas may prove rotten, and the hint is then as good as before. */
const HINTS_LAST: readonly View['phase'][] = ['playing', 'last-calls', 'review'];

export const bananagramsBot: Bot<Bananagrams, { readonly layout: Layout; readonly hint: Hint }> = {
  nextTask,

  plan(situation, deps) {
    const { view, seat, level } = situation;
    if (!view.layout) return [];
    if (view.lastPlayer === seat) return TAKE_THE_WIN;
    return (view.rules.way === 'cooperative' ? cooperativePlan : racePlan)(situation, view.layout, paceOf(level), deps);
  },

  fallback({ view, seat }) {
    if (view.lastPlayer === seat) return TAKE_THE_WIN;
    return view.turn ? endOfTurn(view) : TRY_AGAIN;
  },

  findHint(view, seat, { lexicon }) {
    const { layout } = view;
    return layout ? { layout, hint: findHint(view, layout, seat, lexicon) } : undefined;
  },

  showHint({ layout: before, hint }, step, { layout, phase }) {
    if (!layout || !HINTS_LAST.includes(phase)) return undefined;
    if (hint.kind === 'move') return hintAtStep(hint, step, layout);
    // A bad word stays bad whatever else is drawn or moved.
    if (hint.kind === 'bad-word')
      return wordsOf(layout).some(({ tiles }) => tiles.join() === hint.word.tiles.join()) ? hint : undefined;
    return JSON.stringify(layout) === JSON.stringify(before) ? hint : undefined;
  },
};

function paceOf(level: string): Pace {
  return PACES[PACE_IDS.find((id) => id === level) ?? PACE_IDS[0]];
}

function nextTask({ view, seat, level }: Situation<View>): BotTask | undefined {
  // In the tie window, a racer that was about to call still may.
  const isRacing = view.phase === 'last-calls' && !view.inspections.some((call) => call.seat === seat);
  if (view.players[seat]?.out !== null || (view.phase !== 'playing' && !isRacing)) return undefined;
  if (view.turn) return view.turn.seat === seat ? { key: `turn ${view.turn.number}`, restMs: 0 } : undefined;

  // Its own tiles change only by its own moves and by peels, and a peel spoils no plan.
  if (view.rules.way !== 'cooperative') return { key: view.lastPlayer === seat ? 'last' : 'race', restMs: 0 };
  const key = JSON.stringify([
    view.layout?.grid,
    view.holds.map(({ tiles }) => tiles),
    view.players.map(({ out }) => out),
  ]);
  return { key, restMs: REST.ms + REST.tiles * paceOf(level).tileMs };
}
