import type { Snippet } from 'svelte';

interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onyes: () => void;
  /** The question is dropped once this stops holding. So it is when the screen changes, or its game ends. */
  readonly asLongAs?: () => boolean;
}

class Dialogs {
  /** Their ids, the one on top last. */
  open = $state.raw<readonly string[]>([]);
  /** A modal dialog makes the rest of the page inert, so the one on top shows the screen's banners itself. */
  banners = $state.raw<Snippet>();
  confirmation = $state.raw<Confirmation | null>(null);
}

export const dialogs = new Dialogs();

/** Asks before something that cannot be undone. */
export function askToConfirm(confirmation: Confirmation): void {
  dialogs.confirmation = confirmation;
}
