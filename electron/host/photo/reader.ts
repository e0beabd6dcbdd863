import { fork, type ChildProcess } from 'node:child_process';
import { refuse, type Result } from '../../../shared/base/result.ts';
import type { KnownBoard } from '../../../shared/core/board-reading.ts';
import type { PhotoRefusal, PhotoReply } from '../../../shared/protocol/photos.ts';
import { MEGABYTE } from '../system/files.ts';
import { PHOTO_WORKER_FILE } from '../system/paths.ts';
import { parseHeader } from './decoding/header.ts';
import type { Answer, Job, Outputs } from './worker.ts';

export const READER_IDLE_MS = 10_000;
/** Time to open a camera and aim it. */
const EXPECTING_MS = 30_000;
export const READER_DEADLINE_MS = 30_000;

/** Past either of these, decoding takes too much memory to share a process with the libraries that read. */
const LARGE_BYTES = 8 * MEGABYTE;
const LARGE_PIXELS = 5_000_000;

/** Has glibc give freed memory back to the system, and not keep it for later. */
const FRUGAL_MALLOC = { MALLOC_MMAP_THRESHOLD_: String(MEGABYTE), MALLOC_ARENA_MAX: '2' };

/**
 * Reads photos one at a time, in a worker that starts with the first and ends soon after the last. It is a process and
 * not a thread: WebAssembly's memory never shrinks, and only a process gives it all back, or runs out of it alone.
 */
export class PhotoReader {
  readonly #onFault: (why: string) => void;
  #worker: ChildProcess | undefined;
  /** Settles when the last worker to be started has gone. */
  #gone: Promise<unknown> = Promise.resolve();
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  #closed = false;

  /** `onFault` is told why a worker failed, in words that hold nothing of the photo. */
  constructor(onFault: (why: string) => void) {
    this.#onFault = onFault;
  }

  /** A file that its header rules out is refused at once, and does not wait its turn. */
  async read(file: Uint8Array, known: KnownBoard): Promise<Result<PhotoReply, PhotoRefusal>> {
    const header = parseHeader(file);
    if (!header.ok) return header;
    const { pixels, isBaselineJpeg } = header.value;
    const isLarge = file.length > LARGE_BYTES || (pixels > LARGE_PIXELS && !isBaselineJpeg);

    return this.#inTurn(() => (isLarge ? this.#readLarge(file, known) : this.#run({ kind: 'read', file, known })));
  }

  /** Starts the worker while a photo is being taken, which halves the wait for it. */
  warmUp(): void {
    void this.#inTurn(async () => {
      if (!this.#worker) await this.#run({ kind: 'warm-up' });
      this.#stopAfter(EXPECTING_MS);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #readLarge(file: Uint8Array, known: KnownBoard): Promise<Result<PhotoReply, PhotoRefusal>> {
    await this.#stop();
    const smaller = await this.#run({ kind: 'shrink', file });
    await this.#stop();
    return smaller.ok ? this.#run({ kind: 'read', file: smaller.value, known }) : smaller;
  }

  async #run<Kind extends Job['kind']>(job: Job & { kind: Kind }): Promise<Result<Outputs[Kind], PhotoRefusal>> {
    if (this.#closed) return refuse({ code: 'reader-failed' });
    clearTimeout(this.#idle);
    const worker = (this.#worker ??= this.#start());
    const answer = await ask<Outputs[Kind]>(worker, job);
    if (answer && !('fault' in answer)) {
      this.#stopAfter(READER_IDLE_MS);
      return answer;
    }
    await this.#fail(answer?.fault ?? 'It gave no answer in time.');
    return refuse({ code: answer ? 'reader-failed' : 'reader-timed-out' });
  }

  #start(): ChildProcess {
    // Under Electron, `fork` runs the app's own program as plain Node.
    const worker = fork(PHOTO_WORKER_FILE, {
      execArgv: ['--expose-gc', '--max-semi-space-size=4'],
      env: { ...process.env, ...FRUGAL_MALLOC },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.#gone = new Promise((resolve) => worker.on('exit', resolve).on('error', resolve));
    worker.on('exit', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
    return worker;
  }

  async #fail(why: string): Promise<void> {
    if (!this.#closed) this.#onFault(why);
    await this.#stop();
  }

  #stopAfter(ms: number): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.#stop(), ms).unref();
  }

  async #stop(): Promise<void> {
    clearTimeout(this.#idle);
    this.#worker?.kill('SIGKILL');
    this.#worker = undefined;
    await this.#gone;
  }
}

/** `undefined` if the deadline passes first. */
function ask<Output>(worker: ChildProcess, job: Job): Promise<Answer<Output> | undefined> {
  return new Promise((resolve) => {
    const finish = (answer?: Answer<Output>): void => {
      clearTimeout(deadline);
      worker.off('message', finish).off('exit', onExit).off('error', onError);
      resolve(answer);
    };
    const onExit = (code: number | null, signal: string | null) =>
      finish({ fault: `It ended with ${signal ?? code}.` });
    const onError = (error: Error) => finish({ fault: error.message });
    const deadline = setTimeout(finish, READER_DEADLINE_MS);
    worker.on('message', finish).on('exit', onExit).on('error', onError);
    // A worker that the system could not start has no channel, and its error follows.
    if (worker.connected) worker.send(job);
  });
}
