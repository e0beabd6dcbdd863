import type { Ended, Seat } from '../../core/game.ts';
import type { Verdict } from '../../words/verdict.ts';
import type { Plan } from './plan.ts';
import type { Comparison, Round } from './state.ts';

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
