import type { Random } from '../../base/random.ts';
import type { Result } from '../../base/result.ts';
import type { GameTypes, Seat } from '../../core/game.ts';
import type { HintStep } from '../../core/hints.ts';
import type { Choice, Coaching, Review, TurnToReview } from '../../scrabble/advice.ts';
import type { Refusal } from '../../scrabble/events.ts';
import type { Lexicon } from '../../words/lexicon.ts';

/** All that a computer player knows. Plain data. */
export interface Situation<View = unknown> {
  readonly view: View;
  readonly seat: Seat;
  readonly level: string;
  /** The seats that people hold. */
  readonly people: readonly Seat[];
}

/** Something for a computer player to plan for. */
export interface BotTask {
  /** Identifies the task. A plan is dropped as stale when the key changes. */
  readonly key: string;
  /** How long after its last command the seat may start thinking. */
  readonly restMs: number;
}

/** The first step's wait counts from when the thinking began. A step with no command only waits. */
export interface PlanStep<Command = unknown> {
  readonly afterMs: number;
  readonly command: Command | null;
}

/** After its last step the seat thinks again. With no steps, it does nothing until the task changes. */
export type Plan<Command = unknown> = readonly PlanStep<Command>[];

export interface BotDeps {
  readonly lexicon: Lexicon;
  readonly random: Random;
  /** Milliseconds since the thinking began. */
  readonly elapsed: () => number;
}

/** What a computer can do for one game. Whatever takes `BotDeps` is slow, and runs in a worker. The rest is quick. */
export interface Bot<T extends GameTypes = GameTypes, Hint = unknown> {
  nextTask(situation: Situation<T['view']>): BotTask | undefined;
  plan(situation: Situation<T['view']>, deps: BotDeps): Plan<T['command']>;
  /** What keeps the game going when thinking fails, or a command is refused. */
  fallback(situation: Situation<T['view']>): Plan<T['command']>;
  findHint(view: T['view'], seat: Seat, deps: BotDeps): Hint | undefined;
  /** Only what the step reveals, or nothing if the hint no longer fits the view. */
  showHint(hint: Hint, step: HintStep, view: T['view']): T['hint'] | undefined;
  review?(setup: T['setup'], events: readonly T['event'][], deps: BotDeps): Review;
  /** A move to try in place of a reviewed one, as the rules score it, or why they refuse it. */
  checkTried?(setup: T['setup'], turn: TurnToReview, tried: Choice): Result<Choice, Refusal>;
  /** A longer look at one turn of a review. `tried` is a move to grade in its place. */
  refineTurn?(setup: T['setup'], turn: TurnToReview, tried: Choice | undefined, deps: BotDeps): Coaching;
}
