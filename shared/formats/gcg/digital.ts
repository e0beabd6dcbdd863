import { itemAt } from '../../base/lists.ts';
import { applyAll } from '../../scrabble/apply.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/model.ts';
import { initial } from '../../scrabble/state.ts';
import { racksHeld, view } from '../../scrabble/view.ts';
import type { RecordedGame } from './export.ts';

/** A digital game as it may be exported: what a watcher sees, and after the end every rack too. */
export function recordOfDigital(setup: Setup, events: readonly Event[]): RecordedGame {
  const state = applyAll(initial(setup), events);
  const game = view(state, null);
  if (!game.result) return game;

  const racks = racksHeld(setup, events);
  const turns = game.turns.map((turn, line) => {
    const whole = itemAt(state.turns, line);
    const returned = whole.type === 'exchanged' ? whole.returned : undefined;
    return turn.type === 'resigned' ? turn : { ...turn, rack: itemAt(racks, line), returned };
  });
  return { ...game, turns };
}
