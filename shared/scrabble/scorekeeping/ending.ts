import { without } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Decision } from '../../core/game.ts';
import type { Face } from '../../words/alphabet.ts';
import { allTiles } from '../../words/tile-sets.ts';
import { end, isAtStandstill } from '../ending.ts';
import type { Ending } from '../model.ts';
import { clockEvent, handedTo, stopped } from './clock.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { tilesOffBoard } from './leftovers.ts';
import type { Refusal, Warning } from './refusals.ts';
import { gapsIn, tileCounts } from './sheet.ts';
import { withSheet, type State } from './state.ts';

/** Applies the end rules to the leftover tiles. After the end it does so again, with other tiles. */
export function finish(state: State, command: CommandOf<'end'>, now: number): Decision<Event, Refusal> {
  const { setup } = state;
  const { out } = command;
  const racks = setup.seats.map((_, seat) => command.racks[seat] ?? []);
  const set = allTiles(setup.tileSet);
  if (!racks.flat().every((face) => set.includes(face))) return refuse({ code: 'not-a-letter' });
  if (out !== null && racks[out]?.length !== 0) return refuse({ code: 'finisher-has-tiles' });
  const warnings = miscount(state, racks.flat(), out !== null);
  if (warnings.length > 0 && !command.anyway) return refuse({ code: 'warnings', warnings });

  const still = stopped(handedTo(withSheet(state, state.turns), state.toMove, now), now);
  const ending: Ending = out === null ? endingWithNobodyOut(state) : { how: 'went-out', seat: out };
  return accept(clockEvent(still), end({ ...still, racks }, ending, now));
}

/** How a game ended in which nobody went out. */
export function endingWithNobodyOut(state: State): Ending {
  return { how: isAtStandstill(state) ? state.setup.rules.standstill : 'agreed' };
}

function miscount(state: State, left: readonly Face[], wentOut: boolean): Warning[] {
  const offBoard = tilesOffBoard(state);
  const bagIsEmpty = wentOut || tileCounts(state.setup, state.turns).bagSize === 0;
  const missing = bagIsEmpty && gapsIn(state.turns).length === 0 ? without(offBoard, left) : [];
  const extra = without(left, offBoard);
  return missing.length + extra.length > 0 ? [{ code: 'leftovers-differ', missing, extra }] : [];
}
