/** The machine's two clocks, in milliseconds. Tests pass their own. */
export interface Clocks {
  wall(): number;
  monotonic(): number;
}

/** A longer gap between two readings means that the machine slept. */
const LONGEST_STEP_MS = 4_000;

/**
 * Counts the time that the house has been running, in short steps, so that a sleep is charged to nobody.
 * Both clocks are watched, because the monotonic one stops during sleep on some systems and not on others.
 */
export class UptimeClock {
  readonly #clocks: Clocks;
  #last: { wall: number; monotonic: number };
  #uptime = 0;

  constructor(clocks: Clocks) {
    this.#clocks = clocks;
    this.#last = { wall: clocks.wall(), monotonic: clocks.monotonic() };
  }

  get uptime(): number {
    return Math.floor(this.#uptime);
  }

  /** Takes a reading. The step since the last one is added only if time is `counting`. */
  step(counting: boolean): { slept: boolean } {
    const now = { wall: this.#clocks.wall(), monotonic: this.#clocks.monotonic() };
    const step = now.monotonic - this.#last.monotonic;
    const slept = Math.max(step, now.wall - this.#last.wall) > LONGEST_STEP_MS;
    if (counting && !slept) this.#uptime += step;
    this.#last = now;
    return { slept };
  }
}
