import type { WebSocket } from 'ws';
import { parseClientMessage } from '../../../shared/protocol/client-messages.ts';
import type { DisconnectReason, HostMessage } from '../../../shared/protocol/host-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { House } from '../house/house.ts';
import type { Connection } from '../sessions/session.ts';
import { TokenBuckets, type Rate } from '../sessions/token-bucket.ts';
import type { Log } from '../system/log.ts';

const MESSAGE_RATE: Rate = { burst: LIMITS.messageBurst, everyMs: 1000 / LIMITS.messagesPerSecond };

// The system buffers megabytes silently, so a ping after every few views is how we learn that they arrived.
const MAX_UNSENT_BYTES = 2 * 1024 * 1024;
const VIEWS_PER_PING = 4;
const MAX_VIEWS_IN_FLIGHT = 2 * VIEWS_PER_PING;

/** How long a client is left with one view, when the next can wait. */
const VIEW_THROTTLE_MS = 250;

/** The WebSocket code for a connection that ended with no goodbye. */
const CLOSED_ABNORMALLY = 1006;

/** One client's WebSocket: its limits, its heartbeat, and the newest view if the client is behind. */
export class SocketConnection implements Connection {
  readonly address: string;
  readonly #socket: WebSocket;
  readonly #house: House;
  readonly #log: Log;
  readonly #heartbeat = setInterval(() => this.#ping(), LIMITS.pingEveryMs);
  readonly #messages = new TokenBuckets(MESSAGE_RATE);
  #idleTimer = setTimeout(() => this.disconnect('too-slow'), LIMITS.firstMessageMs);
  #state: 'new' | 'open' | 'ended' = 'new';
  #views = { sent: 0, arrived: 0 };
  #pendingView: string | undefined;
  #lastViewAt = -Infinity;

  constructor(socket: WebSocket, address: string, house: House, log: Log) {
    this.address = address;
    this.#socket = socket;
    this.#house = house;
    this.#log = log;
    log.write(`${address} connected.`);
    socket.on('message', (data: Buffer, isBinary) => this.#receive(isBinary ? '' : data.toString()));
    socket.on('pong', (data) => this.#onPong(Number(data.toString())));
    socket.on('close', (code) => this.#end(code === CLOSED_ABNORMALLY ? 'lost its connection' : 'left'));
    // ws closes the socket itself, with a code that names the error. With no listener it would end the process.
    socket.on('error', () => this.#end('sent something that could not be read'));
  }

  send(message: HostMessage): void {
    // A client that keeps asking for reviews and never reads them must not fill the host's memory.
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  sendView(view: string): void {
    this.#lastViewAt = performance.now();
    const behind = this.#views.sent - this.#views.arrived >= MAX_VIEWS_IN_FLIGHT;
    this.#pendingView = behind ? view : undefined;
    if (behind) return;
    this.#socket.send(view);
    if (++this.#views.sent % VIEWS_PER_PING === 0) this.#ping();
  }

  isBusy(): boolean {
    return performance.now() - this.#lastViewAt < VIEW_THROTTLE_MS;
  }

  disconnect(reason: DisconnectReason): void {
    if (this.#state === 'ended') return;
    this.send({ type: 'bye', reason });
    this.#socket.close(1000, reason);
    this.#end(`was sent away: ${reason}`);
  }

  #receive(text: string): void {
    if (this.#state === 'ended') return;
    const now = performance.now();
    if (this.#messages.isSpent(now)) return this.disconnect('too-fast');
    this.#messages.spend(now);

    const message = parseClientMessage(text);
    if (!message || (message.type === 'hello') !== (this.#state === 'new')) return this.disconnect('bad-message');
    if (message.type !== 'hello') {
      this.#idleTimer.refresh();
      return this.#house.receive(this, message);
    }
    this.#state = 'open';
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#socket.terminate(), LIMITS.silenceMs);
    this.#house.connect(this, message);
  }

  #ping(): void {
    this.#socket.ping(String(this.#views.sent));
  }

  #onPong(arrived: number): void {
    if (this.#state !== 'open') return;
    this.#idleTimer.refresh();
    if (arrived > this.#views.arrived) this.#views.arrived = Math.min(arrived, this.#views.sent);
    if (this.#pendingView !== undefined) this.sendView(this.#pendingView);
  }

  #end(how: string): void {
    if (this.#state === 'ended') return;
    this.#log.write(`${this.address} ${how}.`);
    this.#state = 'ended';
    clearInterval(this.#heartbeat);
    clearTimeout(this.#idleTimer);
    this.#house.disconnect(this);
  }
}
