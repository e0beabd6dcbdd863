import { updateAt } from '../../base/lists.ts';
import type { Ended, Seat, Standing } from '../../core/game.ts';
import { spell } from '../../words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../words/tile-sets.ts';
import type { SetupRefusal } from '../setup.ts';
import type { Comparison, Inspection, Plan, Round, Stage, Verdict } from './schemas.ts';
import type { Setup } from './setup.ts';

/** This is the saved format: add to it, and never change what is there. */
export type Event =
  | { readonly type: 'planned'; readonly plan: Plan }
  | { readonly type: 'countdown-began'; readonly until: number }
  /** At Split, and again after a rotten banana. */
  | { readonly type: 'watch-started'; readonly splitAt: number }
  | { readonly type: 'called'; readonly elapsed: number }
  | { readonly type: 'inspection-began'; readonly elapsed: number; readonly callers: readonly Seat[] }
  | { readonly type: 'judged'; readonly verdict: Verdict }
  | { readonly type: 'call-passed'; readonly seat: Seat; readonly accepted: readonly string[] }
  | { readonly type: 'call-failed'; readonly seat: Seat; readonly words: readonly string[]; readonly out: boolean }
  | ({ readonly type: 'comparison-began' } & Omit<Comparison, 'name'>)
  | { readonly type: 'round-ended'; readonly round: Round }
  | { readonly type: 'words-counted'; readonly count: number }
  | { readonly type: 'undone' }
  | Ended;

export type Refusal =
  | SetupRefusal
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'not-in-this-way'
        | 'not-in-the-running'
        | 'turn-is-over'
        | 'rivals-remain'
        | 'nothing-to-judge'
        | 'no-word-list'
        | 'nothing-to-take-back';
    };

/** All that an undo puts back. */
interface UndoPoint {
  readonly stage: Stage;
  readonly out: readonly Seat[];
  readonly rounds: readonly Round[];
  /** Words that the table has let stand against the list. They are good for the rest of the evening. */
  readonly accepted: readonly string[];
}

export interface State extends UndoPoint {
  readonly setup: Setup;
  readonly plan: Plan;
  /** How many events there have been. A command names the step that its sender saw. */
  readonly step: number;
  /** How many rounds had ended before the table first let a word stand. */
  readonly unassistedRounds: number;
  readonly earlier: readonly UndoPoint[];
  readonly standings: readonly Standing[] | null;
}

export function initial(setup: Setup): State {
  const moment = { stage: { name: 'ready' }, out: [], rounds: [], accepted: [] } as const;
  return { ...moment, setup, plan: setup.plan, step: 0, unassistedRounds: 0, earlier: [], standings: null };
}

export function stillIn({ plan, out }: Pick<State, 'plan' | 'out'>): Seat[] {
  return plan.hands.map(({ seat }) => seat).filter((seat) => !out.includes(seat));
}

/** In Spanish, CH is one tile. */
export function lengthInTiles({ words }: Setup, word: string): number {
  return (spell(word, alphabetOf(TILE_SETS[words.language])) ?? word).length;
}

/** Whether a round is a Solitaire that was played to its end in a time that can be true, and so may be a record. */
export function isFinishedSolitaire({ way, ending, tooQuick }: Round): boolean {
  return way === 'solitaire' && ending === 'bananas' && !tooQuick;
}

/** Rounds won, by seat. Solitaire beats nobody, so it counts for nothing here. */
export function winsOf({ setup, rounds }: State): number[] {
  const contested = rounds.filter(({ way }) => way !== 'solitaire');
  return setup.handicaps.map((_, seat) => contested.filter(({ winners }) => winners.includes(seat)).length);
}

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
