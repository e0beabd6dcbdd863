import { itemAt } from '../base/lists.ts';
import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import { followedBy } from './apply.ts';
import { markBadWords } from './bad-words.ts';
import { callProblem, judge, type CallProblem, type Word } from './crossword.ts';
import { drawTiles } from './deal.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import { areaOf, nextCall, stillIn, type State } from './state.ts';
import { WAY_RULES } from './ways.ts';

export function gridProblem(state: State, seat: Seat): CallProblem | undefined {
  return callProblem(areaOf(state, seat).layout, itemAt(state.setup.seats, seat).shortestWord);
}

export function peel(state: State, seat: Seat, peelsSeen: number, context: Context): Decision<Event, Refusal> {
  if (!WAY_RULES[state.setup.rules.way].peels) return refuse({ code: 'not-in-this-way' });
  if (peelsSeen !== state.peels) return refuse({ code: 'late-peel' });
  const problem = gridProblem(state, seat);
  if (problem) return refuse(problem);
  if (nextCall(state) !== 'peel') return refuse({ code: 'call-bananas' });

  const words = wordsBarringPeel(state, seat, context);
  return words.length > 0 ? refuse({ code: 'bad-words', words }) : accept(peeled(state, seat, context));
}

/** Whether the seat's peels are made for it, and its grid is ready for a call. */
export function isReadyToAutoCall(state: State, seat: Seat): boolean {
  return state.phase === 'playing' && itemAt(state.setup.seats, seat).peelForMe && !gridProblem(state, seat);
}

/** Peels for a seat that has asked for that, if it can. Bad words that bar the peel are marked, to tell it why. */
export function autoPeel(state: State, seat: Seat, context: Context): Event[] {
  if (!isReadyToAutoCall(state, seat) || nextCall(state) !== 'peel') return [];
  const words = wordsBarringPeel(state, seat, context);
  return words.length > 0 ? markBadWords(state, seat, words) : [peeled(state, seat, context)];
}

/** Tiles that come back to the bunch can make a peel possible with no move made. */
export function autoPeelAnyone(state: State, context: Context): Event[] {
  return stillIn(state).reduce<Event[]>(
    (events, seat) => followedBy(state, events, (after) => autoPeel(after, seat, context)),
    [],
  );
}

function wordsBarringPeel(state: State, seat: Seat, { isWord }: Context): readonly Word[] {
  return state.setup.rules.checking === 'at-peel' ? judge(areaOf(state, seat).layout, isWord).bad : [];
}

function peeled(state: State, seat: Seat, { random }: Context): Event {
  const drawers = stillIn(state);
  const tiles = drawTiles(state, drawers.length, random);
  return { type: 'peeled', seat, drawn: state.areas.map((_, drawer) => tiles[drawers.indexOf(drawer)] ?? null) };
}
