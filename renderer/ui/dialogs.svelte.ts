import type { Snippet } from 'svelte';

/** A modal dialog makes the rest of the page dead to the touch, so the one on top shows the screen's banners itself. */
class Dialogs {
  /** Their ids, the one on top last. */
  open = $state.raw<readonly string[]>([]);
  banners = $state.raw<Snippet>();
}

export const dialogs = new Dialogs();

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onyes: () => void;
}

export const asking: { question: Confirmation | null } = $state({ question: null });

/** Asks before something that cannot be undone. */
export function askToConfirm(question: Confirmation): void {
  asking.question = question;
}
