import { itemAt } from '../../core/lists.ts';
import { apply } from '../../scrabble/apply.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/rules.ts';
import { initial } from '../../scrabble/state.ts';
import { view } from '../../scrabble/view.ts';
import type { Face } from '../../words/alphabet.ts';
import type { RecordedGame } from './export.ts';

/** A digital game as it may be exported: what a watcher sees, and after the end every rack too. */
export function recordOfDigital(setup: Setup, events: readonly Event[]): RecordedGame {
  let state = initial(setup);
  // By line of the score sheet. A move that is taken back gives its place to the next.
  const held = new Map<number, { rack: readonly Face[]; returned?: readonly Face[] }>();
  for (const event of events) {
    const after = apply(state, event);
    if (after.turns.length > state.turns.length && 'seat' in event) {
      const returned = event.type === 'exchanged' ? event.returned : undefined;
      held.set(state.turns.length, { rack: itemAt(state.racks, event.seat), returned });
    }
    state = after;
  }

  const game = view(state, null);
  if (!game.result) return game;
  return {
    ...game,
    turns: game.turns.map((turn, line) => (turn.type === 'resigned' ? turn : { ...turn, ...held.get(line) })),
  };
}
