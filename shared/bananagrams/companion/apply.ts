import { updateAt } from '../../base/lists.ts';
import type { Event } from './events.ts';
import { isFinishedSolitaire, type Inspection, type State, type UndoPoint } from './state.ts';

export function apply(state: State, event: Event): State {
  return { ...state, earlier: undoPointsAfter(state), ...changesOf(state, event), step: state.step + 1 };
}

/** An undo goes back only to a moment at which the table had something to say. */
function undoPointsAfter({ stage, out, rounds, accepted, earlier }: State): readonly UndoPoint[] {
  if (stage.name === 'countdown' || (stage.name === 'inspection' && stage.waiting.length === 0)) return earlier;
  return [...(stage.name === 'ready' ? [] : earlier), { stage, out, rounds, accepted }];
}

function changesOf(state: State, event: Event): Partial<State> {
  const { stage, out, rounds, accepted, earlier } = state;
  switch (event.type) {
    case 'planned':
      return { plan: event.plan, earlier: [] };
    case 'countdown-began':
      return { stage: { name: 'countdown', until: event.until } };
    case 'watch-started':
      return { stage: { name: 'playing', splitAt: event.splitAt, rotten: 'rotten' in stage ? stage.rotten : [] } };
    case 'called':
      return { stage: { name: 'called', elapsed: event.elapsed } };
    case 'inspection-began': {
      const { elapsed, callers: waiting } = event;
      return { stage: { name: 'inspection', elapsed, waiting, verdict: null, passed: [], rotten: [] } };
    }
    case 'judged':
      return { stage: { ...inspectionIn(state), verdict: event.verdict } };
    case 'call-passed': {
      const next = nextGrid(state);
      return { stage: { ...next, passed: [...next.passed, event.seat] }, accepted: [...accepted, ...event.accepted] };
    }
    case 'call-failed': {
      const { seat, words } = event;
      const next = nextGrid(state);
      return { stage: { ...next, rotten: [...next.rotten, { seat, words }] }, out: event.out ? [...out, seat] : out };
    }
    case 'comparison-began':
      return { stage: { name: 'comparison', elapsed: event.elapsed, why: event.why, contenders: event.contenders } };
    case 'round-ended':
      return {
        stage: { name: 'ready' },
        out: [],
        rounds: [...rounds, event.round],
        unassistedRounds: accepted.length === 0 ? rounds.length + 1 : Math.min(state.unassistedRounds, rounds.length),
        // Its time has gone into the records, which only grow.
        ...(isFinishedSolitaire(event.round) && { earlier: [] }),
      };
    case 'words-counted':
      return { rounds: updateAt(rounds, rounds.length - 1, (last) => ({ ...last, wordCount: event.count })), earlier };
    case 'undone':
      return { ...earlier.at(-1), earlier: earlier.slice(0, -1) };
    case 'ended':
      return { stage: { name: 'ready' }, out: [], earlier: [], standings: event.standings };
  }
}

function inspectionIn({ stage }: State): Inspection {
  if (stage.name !== 'inspection') throw new Error('No grid is being inspected');
  return stage;
}

function nextGrid(state: State): Inspection {
  const inspection = inspectionIn(state);
  return { ...inspection, waiting: inspection.waiting.slice(1), verdict: null };
}
