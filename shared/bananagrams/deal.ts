import { sum } from '../base/lists.ts';
import { draw, type Random } from '../base/random.ts';
import type { Context } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import type { Dealt, Event } from './events.ts';
import type { Tile } from './layout.ts';
import { currentDeal, withFullBunch, type State } from './state.ts';
import { WAY_RULES } from './ways.ts';

/** Blind from the bunch, or from its front where a deal code has fixed the order. */
export function drawTiles(state: State, count: number, random: Random): Tile[] {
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

function dealt({ setup: { rules, tiles } }: State, hands: readonly Tile[][], time: number): Dealt {
  const { peels, dumps } = WAY_RULES[rules.way];
  const inPlay = peels || dumps ? rules.bunchSize : hands.flat().length;
  return { type: 'dealt', time, hands, setAside: tiles.length - inPlay };
}

function numbered({ nextTile }: State, faces: readonly Face[]): Tile[] {
  return faces.map((face, index) => ({ id: nextTile + index, face }));
}
