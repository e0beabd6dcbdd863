import { itemAt } from '../base/lists.ts';
import type { Face } from '../words/alphabet.ts';
import { apply } from './apply.ts';
import type { Event } from './events.ts';
import type { Setup } from './rules.ts';
import { initial } from './state.ts';

/** For each line of the score sheet, the tiles that its player held as the turn began. */
export function racksHeld(setup: Setup, events: readonly Event[]): (readonly Face[])[] {
  let state = initial(setup);
  let racks: (readonly Face[])[] = [];
  for (const event of events) {
    const before = state;
    state = apply(before, event);
    const added = state.turns[before.turns.length];
    if (added) racks.push(itemAt(before.racks, added.seat));
    // A take-back strikes lines off the sheet, and not always the last ones.
    else if (state.turns.length < racks.length) {
      racks = racks.filter((_, line) => state.turns.includes(itemAt(before.turns, line)));
    }
  }
  return racks;
}
