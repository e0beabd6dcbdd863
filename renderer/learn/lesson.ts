import { succeed, type Result } from '../../shared/base/result.ts';
import type { Actor, Game, GameTypes } from '../../shared/core/game.ts';
import type { Face } from '../../shared/words/alphabet.ts';
import { t } from '../locale/messages.ts';

export const LEARNER = 0;
export const TUTOR = 1;
export const TUTOR_NAME = t('Tutor');

export const LESSON_WORDS = { language: 'english', name: 'Tilehouse English', hash: '' } as const;

/** What the coach is saying. */
export interface Coaching {
  /** From 1. One past the last step is the end. */
  readonly step: number;
  readonly title: string;
  readonly text: string;
}

/** A short game by the real rules, from a bag in a fixed order. The step is derived from the view, and never stored. */
export interface Lesson<T extends GameTypes> {
  readonly game: Game<T>;
  /** Before the deal. The tiles are drawn in the order in which they lie. */
  readonly opening: T['state'];
  readonly steps: number;
  /** Every word that the lesson can lead to, so that it needs no host. */
  readonly words: ReadonlySet<string>;
  coach(view: T['view']): Coaching;
  /** The marks on the squares where the next tiles should go. */
  marks(view: T['view']): T['hint'] | undefined;
  /** Why the learner should not do this just now, though the rules allow it. */
  objection(command: T['command'], view: T['view']): string | undefined;
  /** What the tutor does next, from its own view. */
  tutor(view: T['view']): T['command'] | undefined;
}

export function afterCommand<T extends GameTypes>(
  { game, words }: Lesson<T>,
  state: T['state'],
  actor: Actor,
  command: T['command'],
  now: number,
): Result<T['state'], T['refusal']> {
  const isWord = (faces: readonly Face[]): boolean => words.has(faces.join(''));
  const decision = game.decide(state, actor, command, { now, random: () => 0, isWord });
  return decision.ok ? succeed(decision.value.reduce((before, event) => game.apply(before, event), state)) : decision;
}
