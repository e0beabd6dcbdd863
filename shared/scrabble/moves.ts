import { holds, itemAt } from '../base/lists.ts';
import { draw } from '../base/random.ts';
import { refuse } from '../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { alphabetOf } from '../words/tile-sets.ts';
import { RACK_SIZE, rackFace, type PlacedTile } from './board.ts';
import type { Event } from './events.ts';
import { place, startOf } from './placement.ts';
import type { Refusal } from './refusals.ts';
import { scorePlay, type Score } from './score.ts';
import type { State } from './state.ts';
import { finishTurn } from './turn-order.ts';

export function play(
  state: State,
  seat: Seat,
  tiles: readonly PlacedTile[],
  context: Context,
): Decision<Event, Refusal> {
  const { setup } = state;
  const rack = itemAt(state.racks, seat);
  const alphabet = alphabetOf(setup.tileSet);
  if (!holds(rack, tiles.map(rackFace))) return refuse({ code: 'not-your-tiles' });
  if (!tiles.every(({ face }) => alphabet.includes(face))) return refuse({ code: 'not-a-letter' });

  const placement = place(setup.layout, state.board, tiles);
  if (!placement.ok) return placement;
  const score = scorePlay(setup, placement.value);

  // Unless this seat's words are checked, the dictionary stays shut until a challenge.
  if (itemAt(setup.seats, seat).checkWords) {
    const words = badWords(score, context);
    if (words.length > 0) return refuse({ code: 'not-words', words });
  }

  const at = startOf(placement.value);
  const drawn = draw(state.bag, RACK_SIZE - (rack.length - tiles.length), context.random);
  const played: Event = { type: 'played', seat, at, tiles: placement.value.tiles, score, drawn };
  return accept(...finishTurn(state, [played], context.now));
}

export function exchange(state: State, seat: Seat, tiles: readonly Face[], context: Context): Decision<Event, Refusal> {
  const needed = Math.max(state.setup.rules.smallestBagForExchange, tiles.length);
  if (tiles.length === 0) return refuse({ code: 'no-tiles' });
  if (state.bag.length < needed) return refuse({ code: 'bag-too-small', needed, left: state.bag.length });
  if (!holds(itemAt(state.racks, seat), tiles)) return refuse({ code: 'not-your-tiles' });

  // Drawn before the old tiles go back, so none of them can return.
  const drawn = draw(state.bag, tiles.length, context.random);
  return accept(...finishTurn(state, [{ type: 'exchanged', seat, returned: tiles, drawn }], context.now));
}

export function pass(state: State, seat: Seat, timedOut: boolean, { now }: Context): Event[] {
  return finishTurn(state, [{ type: 'passed', seat, timedOut }], now);
}

export function badWords({ words }: Score, { isWord }: Context): string[] {
  return [...new Set(words.filter(({ faces }) => !isWord(faces)).map(({ faces }) => faces.join('')))];
}
