import { itemAt, without } from '../base/lists.ts';
import { draw, type Random } from '../base/random.ts';
import type { Context, Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { alphabetOf, BLANK } from '../words/tile-sets.ts';
import { RACK_SIZE } from './board.ts';
import type { DrawRound, Event } from './events.ts';
import { stillIn, type State } from './state.ts';

export function deal(state: State, { now, random }: Context): Event[] {
  const seats = stillIn(state);
  const { starter, draws } = drawForStart(state, state.setup.starter === null ? seats : [state.setup.starter], random);

  // The tiles of that draw are back in the bag by now.
  const dealt = draw(state.bag, seats.length * RACK_SIZE, random);
  const racks = seats.map((seat) => dealt.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE));
  return [
    { type: 'dealt', draws, racks },
    { type: 'turn-began', seat: starter, time: now },
  ];
}

/** Nearest to A starts, a blank beats every letter, and those who tie draw again. */
function drawForStart(state: State, seats: readonly Seat[], random: Random): { starter: Seat; draws: DrawRound[] } {
  const order = [BLANK, ...alphabetOf(state.setup.tileSet)];
  const draws: DrawRound[] = [];
  let bag: readonly Face[] = state.bag;
  let drawing = seats;
  while (drawing.length > 1) {
    if (bag.length < drawing.length) bag = state.bag;
    const faces = draw(bag, drawing.length, random);
    const best = order.find((face) => faces.includes(face));
    draws.push(drawing.map((seat, index) => ({ seat, face: itemAt(faces, index) })));
    drawing = drawing.filter((_, index) => faces[index] === best);
    bag = without(bag, faces);
  }
  return { starter: itemAt(drawing, 0), draws };
}
