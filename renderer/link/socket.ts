import ReconnectingWebSocket from 'partysocket/ws';
import { on } from 'svelte/events';

const HEARTBEAT_MS = 5_000;
const ANSWER_WITHIN_MS = 6_000;
const HTTP_PROBE_MS = 4_000;

interface SocketListener {
  onopen(): void;
  onmessage(text: string): void;
  onclose(): void;
}

/**
 * A socket to our own host that reconnects for ever. A locked iPhone can leave a dead socket looking open,
 * so this one pings at intervals, and whenever the page is shown again.
 */
export class Socket {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: SocketListener;
  readonly #stops: readonly (() => void)[];
  readonly #heartbeat = setInterval(() => this.#probe(), HEARTBEAT_MS);
  /** Until the other end has sent something it is not ready for a ping, though it still owes an answer. */
  #hasReceived = false;
  #lastTryFailed = false;
  /** A browser never asks again for a script that it failed to fetch. Only a reload brings that part of the page. */
  #missedAScript = false;
  #answerTimeout: ReturnType<typeof setTimeout> | undefined;

  constructor(path: string, listener: SocketListener) {
    this.#listener = listener;
    this.#socket = new ReconnectingWebSocket(() => this.#urlOnceReachable(path), [], {
      connectionTimeout: ANSWER_WITHIN_MS,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 2_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      if (this.#missedAScript) return location.reload();
      this.#hasReceived = this.#lastTryFailed = false;
      listener.onopen();
    };
    this.#socket.onclose = () => {
      this.#clearTimeout();
      listener.onclose();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#clearTimeout();
      this.#hasReceived = true;
      if (typeof data === 'string') listener.onmessage(data);
    };

    const check = (): void => (this.#isOpen() ? this.#probe() : this.#socket.reconnect());
    this.#stops = [
      on(document, 'visibilitychange', () => document.hidden || check()),
      on(window, 'pageshow', ({ persisted }) => persisted && check()),
      on(window, 'online', check),
      on(window, 'vite:preloadError', () => (this.#missedAScript = true)),
    ];
  }

  send(message: object): void {
    if (this.#isOpen()) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    for (const stop of this.#stops) stop();
    clearInterval(this.#heartbeat);
    this.#clearTimeout();
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /**
   * Browsers hold back a new socket for longer after each that fails: Firefox for up to a minute. So after one failure
   * the page probes by plain HTTP, which is not held back, and tries no socket until the host answers.
   */
  async #urlOnceReachable(path: string): Promise<string> {
    if (this.#lastTryFailed)
      await fetch('/', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(HTTP_PROBE_MS) });
    this.#lastTryFailed = true;
    return `${location.origin.replace(/^http/, 'ws')}${path}`;
  }

  #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  #clearTimeout(): void {
    clearTimeout(this.#answerTimeout);
    this.#answerTimeout = undefined;
  }

  #probe(): void {
    if (!this.#isOpen() || this.#answerTimeout !== undefined) return;
    if (this.#hasReceived) this.send({ type: 'ping' });
    this.#answerTimeout = setTimeout(() => {
      this.#clearTimeout();
      this.#listener.onclose();
      this.#socket.reconnect();
    }, ANSWER_WITHIN_MS);
  }
}
