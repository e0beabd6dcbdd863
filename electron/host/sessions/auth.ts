import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import type { Hello } from '../../../shared/protocol/client-messages.ts';
import type { DisconnectReason } from '../../../shared/protocol/host-messages.ts';
import { LIMITS, PROTOCOL_VERSION } from '../../../shared/protocol/limits.ts';
import type { HouseState } from '../state/house-state.ts';
import type { Device } from '../store/records.ts';
import { TokenBuckets, type Rate } from './token-bucket.ts';

const GUESSES: Rate = { burst: LIMITS.codeTries, everyMs: LIMITS.codeTryEveryMs };

/** One machine can take many addresses. More wrong codes than this, from all of them together, are an attack. */
const ALL_GUESSES: Rate = { burst: 50, everyMs: 10_000 };
/** From one address, during an attack. A right code costs nothing, so the family still gets in, even after a slip or two. */
const GUESSES_UNDER_ATTACK: Rate = { burst: 3, everyMs: 300_000 };

/** From one address. Each new device is a commit, and a row that is kept for good. */
const NEW_DEVICES: Rate = { burst: LIMITS.connections, everyMs: 10_000 };

export interface Login {
  readonly device: Device;
  /** Set for a device that is new to the house. Only its hash is kept. */
  readonly token: string | null;
}

/** Decides who gets in. Being on loopback, or being first, proves nothing. */
export class Auth {
  readonly #state: HouseState;
  readonly #ownerSecret: string;
  /** By address, so that one guesser does not lock the family out. */
  readonly #guesses = new TokenBuckets(GUESSES);
  readonly #guessesUnderAttack = new TokenBuckets(GUESSES_UNDER_ATTACK);
  readonly #newDevices = new TokenBuckets(NEW_DEVICES);
  readonly #allGuesses = new TokenBuckets(ALL_GUESSES);

  constructor(state: HouseState, ownerSecret: string) {
    this.#state = state;
    this.#ownerSecret = ownerSecret;
  }

  logIn({ protocol, token, code, ownerSecret }: Hello, address: string, now: number): Result<Login, DisconnectReason> {
    if (protocol !== PROTOCOL_VERSION) return refuse('other-version');
    const known = token === undefined ? undefined : this.deviceWith(token);

    if (known?.owner) return succeed({ device: known, token: null });
    if (ownerSecret !== undefined && sameSecret(ownerSecret, this.#ownerSecret)) {
      if (!known) return succeed(this.#addDevice(true));
      const device = { ...known, owner: true };
      this.#state.putDevice(device);
      return succeed({ device, token: null });
    }

    if (!this.#state.settings.open) return refuse('house-closed');
    if (known) return succeed({ device: known, token: null });
    if (code === undefined) return refuse('code-needed');
    return this.#tryCode(code, address, now);
  }

  /** For a request that brings a token and no `hello`. */
  authenticate(token: string): Device | undefined {
    const device = this.deviceWith(token);
    return device?.owner || this.#state.settings.open ? device : undefined;
  }

  deviceWith(token: string): Device | undefined {
    const tokenHash = hashOf(token);
    return this.#state.devices().find((device) => device.tokenHash === tokenHash);
  }

  #tryCode(code: string, address: string, now: number): Result<Login, DisconnectReason> {
    const limits = [this.#guesses, this.#guessesUnderAttack, this.#newDevices];
    if (limits.some((limit) => limit.isSpent(now, address))) return refuse('too-many-tries');
    if (sameSecret(code.replace(/\s/g, '').toUpperCase(), this.#state.settings.code)) {
      this.#newDevices.spend(now, address);
      return succeed(this.#addDevice(false));
    }

    this.#guesses.spend(now, address);
    if (this.#allGuesses.isSpent(now)) this.#guessesUnderAttack.spend(now, address);
    else this.#allGuesses.spend(now);
    return refuse('wrong-code');
  }

  #addDevice(owner: boolean): Login {
    const token = newSecret();
    const device = { id: this.#state.newId('devices'), tokenHash: hashOf(token), name: '', owner };
    this.#state.putDevice(device);
    return { device, token };
  }
}

/** 128 random bits, for a device's token or the owner's secret. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));
}
