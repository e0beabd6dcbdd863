// The house has one thread. However much one device sends at once, the others' moves must get their turn.
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import type { Clocks } from '../state/uptime-clock.ts';
import type { Connection, Session } from './session.ts';

/** From one device. A full outbox then takes eight commits. */
const MOST_IN_A_COMMIT = 16;

/** The commands that go into the next commit, and those that wait for a later one. Each device's stay in order. */
export function fairShare<Job extends { readonly visitor: Session }>(
  jobs: readonly Job[],
): { now: Job[]; later: Job[] } {
  const counts = new Map<DeviceId, number>();
  const share = { now: new Array<Job>(), later: new Array<Job>() };
  for (const job of jobs) {
    const count = (counts.get(job.visitor.device) ?? 0) + 1;
    counts.set(job.visitor.device, count);
    (count <= MOST_IN_A_COMMIT ? share.now : share.later).push(job);
  }
  return share;
}

const SPELL_MS = 2;

interface QueueDeps {
  readonly clocks: Clocks;
  defer(work: () => void): void;
}

interface Asked {
  readonly line: Connection;
  readonly answer: () => unknown;
}

/** Answers questions device by device, and after each short spell of that lets the house read and save. */
export class QuestionQueue {
  readonly #world: QueueDeps;
  /** In the order of their turns. */
  readonly #waiting = new Map<DeviceId, Asked[]>();
  /** `null` between spells. */
  #spellEndsAt: number | null = null;

  constructor(world: QueueDeps) {
    this.#world = world;
  }

  add({ device, connection: line }: Session, answer: Asked['answer']): void {
    const waiting = this.#waiting.get(device) ?? [];
    if (waiting.length >= LIMITS.messageBurst) return line.disconnect('too-fast');
    this.#waiting.set(device, [...waiting, { line, answer }]);
    this.#answerSome();
  }

  /** The page will ask again when it is back. */
  forget({ device, connection: line }: Session): void {
    const others = this.#waiting.get(device)?.filter((asked) => asked.line !== line) ?? [];
    if (others.length > 0) this.#waiting.set(device, others);
    else this.#waiting.delete(device);
  }

  #answerSome(): void {
    // A device that has more to ask goes to the back, and so comes round again in this very loop.
    for (const [device, [first, ...rest]] of this.#waiting) {
      if (this.#spellEndsAt === null) this.#beginSpell();
      else if (this.#world.clocks.monotonic() >= this.#spellEndsAt) return;
      this.#waiting.delete(device);
      if (rest.length > 0) this.#waiting.set(device, rest);
      first?.answer();
    }
  }

  #beginSpell(): void {
    this.#spellEndsAt = this.#world.clocks.monotonic() + SPELL_MS;
    this.#world.defer(() => {
      this.#spellEndsAt = null;
      this.#answerSome();
    });
  }
}
