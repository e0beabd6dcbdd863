import { refuse, succeed, type Result } from '../../../shared/core/result.ts';
import type { Farewell } from '../../../shared/protocol/host-messages.ts';
import { LIMITS, PROTOCOL_VERSION } from '../../../shared/protocol/limits.ts';
import type { Hello } from '../../../shared/protocol/page-messages.ts';
import type { Device } from '../store/records.ts';
import { FULL, isSpent, spend, type Allowance, type Rate } from './allowance.ts';
import type { Ledger } from './ledger.ts';
import { hashOf, newSecret, sameSecret } from './secrets.ts';

const GUESSES: Rate = { burst: LIMITS.codeTries, everyMs: LIMITS.codeTryEveryMs };

export interface Admission {
  readonly device: Device;
  /** Set for a device that is new to the house. Only its hash is kept. */
  readonly token: string | null;
}

/** Decides who gets in. Being on loopback, or being first, proves nothing. */
export class Door {
  readonly #ledger: Ledger;
  readonly #ownerSecret: string;
  /** By address, so that one guesser does not lock the family out. */
  readonly #guesses = new Map<string, Allowance>();

  constructor(ledger: Ledger, ownerSecret: string) {
    this.#ledger = ledger;
    this.#ownerSecret = ownerSecret;
  }

  admit({ protocol, token, code, ownerSecret }: Hello, address: string, now: number): Result<Admission, Farewell> {
    if (protocol !== PROTOCOL_VERSION) return refuse('other-version');
    const known = token === undefined ? undefined : this.deviceWith(token);

    if (known?.owner) return succeed({ device: known, token: null });
    if (ownerSecret !== undefined && sameSecret(ownerSecret, this.#ownerSecret)) {
      if (!known) return succeed(this.#enrol(true));
      const device = { ...known, owner: true };
      this.#ledger.putDevice(device);
      return succeed({ device, token: null });
    }

    if (!this.#ledger.settings.open) return refuse('house-closed');
    if (known) return succeed({ device: known, token: null });
    if (code === undefined) return refuse('code-needed');
    return this.#tryCode(code, address, now);
  }

  /** For a request that brings a token and no greeting. */
  admitKnown(token: string): Device | undefined {
    const device = this.deviceWith(token);
    return device?.owner || this.#ledger.settings.open ? device : undefined;
  }

  deviceWith(token: string): Device | undefined {
    const tokenHash = hashOf(token);
    return this.#ledger.devices().find((device) => device.tokenHash === tokenHash);
  }

  #tryCode(code: string, address: string, now: number): Result<Admission, Farewell> {
    for (const [other, fullAt] of this.#guesses) if (fullAt <= now) this.#guesses.delete(other);
    const allowance = this.#guesses.get(address) ?? FULL;
    if (isSpent(allowance, GUESSES, now)) return refuse('too-many-tries');
    if (sameSecret(code.replace(/\s/g, '').toUpperCase(), this.#ledger.settings.code))
      return succeed(this.#enrol(false));
    this.#guesses.set(address, spend(allowance, GUESSES, now));
    return refuse('wrong-code');
  }

  #enrol(owner: boolean): Admission {
    const token = newSecret();
    const device = { id: this.#ledger.newId('devices'), tokenHash: hashOf(token), name: '', owner };
    this.#ledger.putDevice(device);
    return { device, token };
  }
}
