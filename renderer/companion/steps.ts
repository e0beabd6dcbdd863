import type { Companion } from '../../shared/bananagrams/companion/game.ts';
import type { Move } from '../../shared/bananagrams/companion/schemas.ts';
import type { TableClient } from '../table/client.svelte.ts';

/** Answers the step on screen. If it has been answered already, here or on another device, no refusal is shown. */
export function answerStep(client: TableClient<Companion>, move: Move): void {
  const { step } = client.game;
  const isAnswered = client.pending.some((sent) => 'step' in sent && sent.step === step);
  if (!isAnswered) void client.act({ ...move, step }, ['turn-is-over']);
}

/** Focuses the main button inside an element, so that Enter always means "go on". */
export function focusPrimary(within: HTMLElement): void {
  within.querySelector<HTMLElement>('button.primary')?.focus({ preventScroll: true });
}
