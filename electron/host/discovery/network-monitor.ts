import { isDeepStrictEqual } from 'node:util';
import type { DiscoveryStatus } from '../../../shared/protocol/views.ts';
import { networksOf } from '../net/addresses.ts';
import type { Listener } from '../net/listener.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import type { Settings } from '../store/records.ts';
import { Discovery } from './discovery.ts';

/** No system tells Node that an adapter has come or gone. */
const POLL_INTERVAL_MS = 3_000;

export interface NetworkMonitorOptions {
  readonly mdns: boolean;
  /** The house's `reach` is no longer what it was. */
  readonly onChange: () => void;
  readonly onError: (error: unknown) => void;
}

/** Keeps the listener and discovery in step with the house's settings, and with the networks as they come and go. */
export class NetworkMonitor {
  reach: NetworkStatus;

  readonly #frontage: Listener;
  readonly #options: NetworkMonitorOptions;
  readonly #discovery = new Discovery(() => this.#report());
  #surveys: NodeJS.Timeout | undefined;
  #settings: Settings;
  #closed = false;

  /** `frontage` is listening already. */
  constructor(frontage: Listener, settings: Settings, options: NetworkMonitorOptions) {
    this.#frontage = frontage;
    this.#settings = settings;
    this.#options = options;
    this.reach = this.#reach();
  }

  get localName(): string {
    return this.#discovery.localName;
  }

  start(): void {
    this.#surveys = setInterval(() => this.#survey(), POLL_INTERVAL_MS);
    this.#survey();
  }

  async applySettings(settings: Settings): Promise<void> {
    await this.#frontage.setOpen(settings.open);
    this.#settings = settings;
    this.#survey();
  }

  /** After sleep the addresses may be the same, but the neighbours have forgotten us. */
  async reannounce(): Promise<void> {
    await this.#discovery.leaveAll();
    this.#survey();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#surveys);
    await this.#discovery.close();
  }

  #survey(): void {
    if (this.#closed) return;
    try {
      this.#frontage.refreshAddresses();
      const { port, addresses, cannotListen } = this.#frontage.reach;
      const { open, name } = this.#settings;
      const networks = this.#wishToLook() === 'yes' ? networksOf(addresses) : [];
      this.#discovery.update(networks, open && cannotListen === null ? { name, port } : null);
    } catch (error) {
      this.#options.onError(error);
    }
    this.#report();
  }

  #report(): void {
    const reach = this.#reach();
    if (this.#closed || isDeepStrictEqual(reach, this.reach)) return;
    this.reach = reach;
    this.#options.onChange();
  }

  #reach(): NetworkStatus {
    const { nearby, error: fault } = this.#discovery;
    return { ...this.#frontage.reach, nearby, looking: fault ? 'cannot' : this.#wishToLook() };
  }

  #wishToLook(): DiscoveryStatus {
    if (!this.#options.mdns || this.#frontage.isConfined) return 'cannot';
    return this.#settings.open || this.#settings.looksAround ? 'yes' : 'not-asked';
  }
}
