/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 500;

/** For a control whose first tap changes its meaning, as Start becomes Stop. It ignores the second of a double tap. */
export function tapGuard(): { readonly isShut: boolean; once(act: () => unknown): void } {
  let isShut = $state(false);
  return {
    get isShut() {
      return isShut;
    },
    once(act) {
      if (isShut) return;
      isShut = true;
      setTimeout(() => (isShut = false), DOUBLE_TAP_MS);
      act();
    },
  };
}
