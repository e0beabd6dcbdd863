// Undo and redo write the sheet back with the ordinary events, so nothing is scored a second time.
import { sameData } from '../../base/json.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Decision } from '../../core/game.ts';
import { clockAfterCorrection, clockAfterEntry, clockAfterEntryUndone, clockAtEnd } from './clock.ts';
import { turnsTaken } from './sheet.ts';
import { applyAll, type Event, type Refusal, type Snapshot, type State } from './state.ts';

export function undoOrRedo(state: State, way: 'undo' | 'redo', now: number): Decision<Event, Refusal> {
  const snapshot = (way === 'undo' ? state.past : state.future).at(-1);
  if (!snapshot) return refuse({ code: way === 'undo' ? 'nothing-to-undo' : 'nothing-to-redo' });
  const { step, turns, result, source } = snapshot;

  const events: Event[] = [{ type: 'stepped', way, step }];
  if (step.line !== undefined) events.push({ type: 'revised', from: step.line, turns });
  if (source && !sameData(source, state.source)) events.push({ type: 'imported', source });
  if (result) return accept(...events, ...(state.result ? [] : [clockAtEnd(state, now)]), result);
  if (state.result) return accept<Event>(...events, { type: 'resumed' });
  return accept(...events, ...clockAfter(state, applyAll(state, events), snapshot, now));
}

function clockAfter(before: State, after: State, { step, unentered }: Snapshot, now: number): Event[] {
  const isEntry = step.action === 'enter' || step.action === 'transcribe';
  const gained = isEntry ? turnsTaken(after.turns) - turnsTaken(before.turns) : 0;
  if (gained > 0) return clockAfterEntry(after, now, gained);
  const wasPressed = unentered > 0 || before.unentered > 0;
  return gained < 0 && wasPressed ? clockAfterEntryUndone(after, -gained) : clockAfterCorrection(before, after, now);
}
