import { isDeepStrictEqual } from 'node:util';
import type { DiscoveryStatus } from '../../../shared/protocol/views.ts';
import { networksOf } from '../net/addresses.ts';
import type { Listener } from '../net/listener.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import type { Settings } from '../store/records.ts';
import type { Log } from '../system/log.ts';
import { Discovery } from './discovery.ts';

/** No system tells Node that an adapter has come or gone. */
const POLL_INTERVAL_MS = 3_000;

interface NetworkMonitorOptions {
  readonly mdns: boolean;
  readonly log: Log;
  /** Called when `status` has changed. */
  readonly onChange: () => void;
  readonly onError: (error: unknown) => void;
}

/** Keeps the listener and discovery in step with the house's settings, and with the networks as they come and go. */
export class NetworkMonitor {
  status: NetworkStatus;

  readonly #listener: Listener;
  readonly #options: NetworkMonitorOptions;
  readonly #discovery = new Discovery(() => this.#updateStatus());
  #timer: NodeJS.Timeout | undefined;
  #settings: Settings;
  #closed = false;
  #logged = '';

  /** `listener` is listening already. */
  constructor(listener: Listener, settings: Settings, options: NetworkMonitorOptions) {
    this.#listener = listener;
    this.#settings = settings;
    this.#options = options;
    this.status = this.#currentStatus();
  }

  get localName(): string {
    return this.#discovery.localName;
  }

  start(): void {
    this.#timer = setInterval(() => this.#poll(), POLL_INTERVAL_MS);
    this.#poll();
  }

  async applySettings(settings: Settings): Promise<void> {
    await this.#listener.setOpen(settings.open);
    this.#settings = settings;
    this.#poll();
  }

  /** After sleep the addresses may be the same, but other houses have dropped ours from their lists. */
  async reannounce(): Promise<void> {
    await this.#discovery.leaveAll();
    this.#poll();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    await this.#discovery.close();
  }

  #poll(): void {
    if (this.#closed) return;
    try {
      this.#listener.refreshAddresses();
      const { port, addresses, cannotListen } = this.#listener.status;
      const { open, name } = this.#settings;
      const networks = this.#discoveryStatus() === 'yes' ? networksOf(addresses) : [];
      this.#discovery.update(networks, open && cannotListen === null ? { name, port } : null);
    } catch (error) {
      this.#options.onError(error);
    }
    this.#updateStatus();
  }

  #updateStatus(): void {
    if (this.#closed) return;
    const status = this.#currentStatus();
    this.#logChange(status);
    if (isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.#options.onChange();
  }

  #logChange({ port, addresses, cannotListen }: NetworkStatus): void {
    const where = addresses.map(({ ip }) => ip).join(', ') || 'no network';
    const line = [
      `${this.#settings.open ? 'Open' : 'Closed'} to guests, on port ${port} of ${where}.`,
      ...(cannotListen === null ? [] : [cannotListen]),
      ...(this.#discovery.error ? ['Other houses cannot be looked for.'] : []),
    ].join(' ');
    if (line !== this.#logged) this.#options.log.write(line);
    this.#logged = line;
  }

  #currentStatus(): NetworkStatus {
    const { nearby, error } = this.#discovery;
    return { ...this.#listener.status, nearby, looking: error ? 'cannot' : this.#discoveryStatus() };
  }

  #discoveryStatus(): DiscoveryStatus {
    if (!this.#options.mdns || this.#listener.isConfined) return 'cannot';
    return this.#settings.open || this.#settings.looksAround ? 'yes' : 'not-asked';
  }
}
