/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 500;

/** For a control whose first tap changes its meaning, as Start becomes Stop. It ignores the second of a double tap. */
export class TapGuard {
  isShut = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Ignores taps for a moment. */
  shut(): void {
    this.isShut = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.isShut = false), DOUBLE_TAP_MS);
  }

  once(act: () => unknown): void {
    if (this.isShut) return;
    this.shut();
    act();
  }
}
