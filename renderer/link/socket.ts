import ReconnectingWebSocket from 'partysocket/ws';

const HEARTBEAT_MS = 5_000;
const ANSWER_WITHIN_MS = 6_000;
const KNOCK_MS = 4_000;

export interface SocketListener {
  onopen(): void;
  onmessage(text: string): void;
  onclose(): void;
}

/**
 * A socket to our own host that comes back for ever. A locked iPhone can leave a dead socket looking open,
 * so this one asks for a sign of life at intervals, and whenever the page wakes.
 */
export class Socket {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: SocketListener;
  readonly #stop = new AbortController();
  readonly #heartbeat = setInterval(() => this.#probe(), HEARTBEAT_MS);
  /** Until the other end has spoken it is not ready for a ping, though it still owes an answer. */
  #hasSpoken = false;
  #lastTryFailed = false;
  #overdue: ReturnType<typeof setTimeout> | undefined;

  constructor(path: string, listener: SocketListener) {
    this.#listener = listener;
    this.#socket = new ReconnectingWebSocket(() => this.#addressOnceAnswered(path), [], {
      connectionTimeout: ANSWER_WITHIN_MS,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 2_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.#hasSpoken = this.#lastTryFailed = false;
      listener.onopen();
    };
    this.#socket.onclose = () => {
      this.#heard();
      listener.onclose();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#heard();
      this.#hasSpoken = true;
      if (typeof data === 'string') listener.onmessage(data);
    };

    const { signal } = this.#stop;
    const wake = (): void => (this.#isOpen() ? this.#probe() : this.#socket.reconnect());
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && wake(), { signal });
    addEventListener('online', wake, { signal });
  }

  send(message: object): void {
    if (this.#isOpen()) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#stop.abort();
    clearInterval(this.#heartbeat);
    this.#heard();
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /**
   * Browsers hold back a new socket for longer after each that fails: Firefox for up to a minute. So after one failure
   * the page knocks by plain HTTP, which is not held back, and tries no socket until the host answers.
   */
  async #addressOnceAnswered(path: string): Promise<string> {
    if (this.#lastTryFailed)
      await fetch('/', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(KNOCK_MS) });
    this.#lastTryFailed = true;
    return `${location.origin.replace(/^http/, 'ws')}${path}`;
  }

  #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  #heard(): void {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }

  #probe(): void {
    if (!this.#isOpen() || this.#overdue !== undefined) return;
    if (this.#hasSpoken) this.send({ type: 'ping' });
    this.#overdue = setTimeout(() => {
      this.#heard();
      this.#listener.onclose();
      this.#socket.reconnect();
    }, ANSWER_WITHIN_MS);
  }
}
