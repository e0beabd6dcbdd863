/** Long enough for the last play to land and be read. */
const LAST_LOOK_MS = 1800;

/** The moment for which a finished board stays in sight before its result comes up. */
export class LastLook {
  isOn = $state(false);

  constructor() {
    $effect(() => {
      if (!this.isOn) return;
      const timer = setTimeout(() => (this.isOn = false), LAST_LOOK_MS);
      return () => clearTimeout(timer);
    });
  }
}
