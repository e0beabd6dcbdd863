import type { SeatRecord, TableRecord } from '../../electron/host/store/records.ts';
import type { Store } from '../../electron/host/store/store.ts';
import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { DeviceId, TableId } from '../../shared/protocol/views.ts';
import { ensure } from './invariants.ts';

/** A seat, as it was last saved. */
interface Holding {
  /** The last device to have held it. Neither a stand-in nor a restore changes that. */
  readonly player: DeviceId;
  readonly isStoodInFor: boolean;
}

/**
 * Checks that a seat passes from a connected player only in a commit that holds their own yes. It keeps its own account
 * of whose each seat is, and takes who is connected from the links, so it shares nothing with the policy that it checks.
 */
export class ConsentChecker {
  readonly #isConnected: (device: DeviceId) => boolean;
  readonly #note: (reached: string) => void;
  readonly #seats = new Map<TableId, readonly Holding[]>();
  readonly #consenting = new Set<DeviceId | undefined>();
  #breach: string | undefined;

  constructor(isConnected: (device: DeviceId) => boolean, note: (reached: string) => void) {
    this.#isConnected = isConnected;
    this.#note = note;
  }

  /** To be called each time that the house is opened. */
  follow(store: Store): void {
    const commit = store.commit.bind(store);
    store.commit = (writes) => {
      const consenting = new Set(this.#consenting);
      this.#consenting.clear();
      commit(writes);
      for (const { record } of writes.tables ?? []) if (record.setup !== null) this.#compare(record, consenting);
    };
  }

  /** A yes is handed over with a getter on its `table`, which nothing reads but to run it. */
  tagged(sender: () => DeviceId | undefined, message: ClientMessage): ClientMessage {
    if (message.type !== 'command') return message;
    const command = { ...(message.command as Command) };
    if (command.type !== 'hand-to-computer' && !(command.type === 'answer-claim' && command.agree)) return message;
    const get = (): TableId => (this.#consenting.add(sender()), command.table);
    Object.defineProperty(message.command, 'table', { get });
    return message;
  }

  check(): void {
    ensure(!this.#breach, 'consent', () => this.#breach!);
  }

  #compare({ id, seats }: TableRecord, consenting: ReadonlySet<DeviceId | undefined>): void {
    const holdings = seats.map((seat, index) => {
      const before = this.#seats.get(id)?.[index];
      const after = holdingOf(seat, before);
      const taker =
        after.player !== before?.player ? 'another device' : after.isStoodInFor && !before.isStoodInFor && 'a computer';
      if (!before || !taker) return after;

      const isConnected = this.#isConnected(before.player);
      this.#note(`seats: to ${taker}, from ${isConnected ? 'a connected' : 'an absent'} player`);
      if (isConnected && !consenting.has(before.player)) {
        this.#breach ??= `Seat ${index} of table ${id} went from device ${before.player} to ${taker}.`;
      }
      return after;
    });
    this.#seats.set(id, holdings);
  }
}

function holdingOf({ device, standsInFor }: SeatRecord, before: Holding | undefined): Holding {
  const holder = standsInFor ?? device;
  return { player: holder > 0 ? holder : (before?.player ?? 0), isStoodInFor: standsInFor !== null };
}
