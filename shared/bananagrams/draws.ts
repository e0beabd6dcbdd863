// The three ways that tiles leave the bunch: the deal, a peel and a dump.
import { itemAt, sum } from '../base/lists.ts';
import { draw, type Random } from '../base/random.ts';
import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { followedBy, forEachSeat } from './apply.ts';
import { DUMP_DRAW } from './constants.ts';
import type { Event, Refusal } from './events.ts';
import { callProblem, judge, tilesOf, type CallProblem } from './layout.ts';
import type { Tile, TileId, Word } from './model.ts';
import { dumpRandom, WAY_RULES } from './setup.ts';
import {
  areaOf,
  currentDeal,
  markBadWords,
  nextCall,
  refreshMarks,
  stillIn,
  withFullBunch,
  type State,
} from './state.ts';

/** Blind from the bunch, or from its front where a deal code has fixed the order. */
function drawTiles(state: State, count: number, random: Random): Tile[] {
  return numbered(state, currentDeal(state) ? state.bunch.slice(0, count) : draw(state.bunch, count, random));
}

export function deal(state: State, { now, random }: Context): Event[] {
  const { rules, tiles } = state.setup;
  if (rules.way !== 'cooperative') return [dealt(state, ownHands(state, random), now)];

  // The tiles lie face up and nobody races, so there is no countdown.
  const hand = numbered(state, draw(tiles, rules.bunchSize, random));
  const start: Event[] = [dealt(state, [hand], now), { type: 'split', time: now }];
  return rules.inTurns ? [...start, { type: 'turn-began', seat: 0 }] : start;
}

function ownHands(state: State, random: Random): Tile[][] {
  const sizes = state.setup.seats.map(({ tiles }) => tiles);
  const drawn = drawTiles(withFullBunch(state), sum(sizes), random);
  return sizes.map((size) => drawn.splice(0, size));
}

function dealt({ setup: { rules, tiles } }: State, hands: readonly Tile[][], time: number): Event {
  const { peels, dumps } = WAY_RULES[rules.way];
  const inPlay = peels || dumps ? rules.bunchSize : hands.flat().length;
  return { type: 'dealt', time, hands, setAside: tiles.length - inPlay };
}

function numbered({ nextTile }: State, faces: readonly Face[]): Tile[] {
  return faces.map((face, index) => ({ id: nextTile + index, face }));
}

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
  return forEachSeat(state, (after, seat) => autoPeel(after, seat, context));
}

function wordsBarringPeel(state: State, seat: Seat, { isWord }: Context): readonly Word[] {
  return state.setup.rules.checking === 'at-peel' ? judge(areaOf(state, seat).layout, isWord).bad : [];
}

function peeled(state: State, seat: Seat, { random }: Context): Event {
  const drawers = stillIn(state);
  const tiles = drawTiles(state, drawers.length, random);
  return { type: 'peeled', seat, drawn: state.areas.map((_, drawer) => tiles[drawers.indexOf(drawer)] ?? null) };
}

export function dump(state: State, seat: Seat, id: TileId, context: Context): Decision<Event, Refusal> {
  if (!WAY_RULES[state.setup.rules.way].dumps) return refuse({ code: 'not-in-this-way' });
  const { layout, dumped } = areaOf(state, seat);
  const tile = tilesOf(layout).find((own) => own.id === id);
  if (!tile) return dumped.includes(id) ? accept() : refuse({ code: 'not-your-tiles' });
  const left = state.bunch.length;
  if (left < DUMP_DRAW) return refuse({ code: 'bunch-too-small', needed: DUMP_DRAW, left });

  // Drawn before the old tile goes back, so it cannot return.
  const drawn = drawTiles(state, DUMP_DRAW, context.random);
  const deal = currentDeal(state);
  const depth = deal ? dumpRandom(deal, dumped.length)(left - DUMP_DRAW + 1) : 0;
  const event: Event = { type: 'dumped', seat, returned: { id, face: tile.face }, drawn, depth };
  return accept(...followedBy(state, [event], (after) => refreshMarks(after, seat, context)));
}
