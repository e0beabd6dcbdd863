import type { Snippet } from 'svelte';

/** A modal dialog makes the rest of the page dead to the touch, so the one on top shows the screen's banners itself. */
class Dialogs {
  /** Their ids, the one on top last. */
  open = $state.raw<readonly string[]>([]);
  banners = $state.raw<Snippet>();
}

export const dialogs = new Dialogs();
