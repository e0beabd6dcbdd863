import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import type { WordUsage } from '../../../shared/words/lexicon.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { messageOf } from '../system/errors.ts';
import { WORKER_FILE } from '../system/paths.ts';
import { usageOf } from '../words/lists.ts';
import type { JobInput, JobKind, JobOutput, JobRequest } from './jobs.ts';

/** One core is left for the house itself. But there are two workers at least, so that a hint need not wait for a search. */
const POOL_SIZE = Math.min(Math.max(availableParallelism() - 1, 2), 3);

/** These can wait. One never takes the last free worker, which is kept for the tables in play. */
const BACKGROUND_JOBS: readonly JobKind[] = ['review-turn'];
export const BACKGROUND_WORKERS = POOL_SIZE - 1;

type JobFailure = { readonly code: 'late' | 'closed' } | { readonly code: 'crashed'; readonly why: string };

export interface PoolOptions {
  readonly file?: string;
  readonly size?: number;
}

interface Job {
  readonly kind: JobKind;
  readonly input: unknown;
  readonly words: WordList;
  readonly usage: WordUsage;
  readonly finish: (outcome: Result<unknown, JobFailure>) => void;
}

interface Thread {
  readonly worker: Worker;
  wordsHash: string | null;
  job: Job | null;
}

/**
 * A few long-lived threads, each started when a job first needs it. One that crashes or runs late is replaced.
 * It is not piscina, whose threads load several files: only a self-contained worker is known to start from inside
 * Electron's archive.
 */
export class WorkerPool {
  readonly #file: string;
  readonly #size: number;
  readonly #threads = new Set<Thread>();
  readonly #queue = new Set<Job>();
  #closed = false;

  constructor({ file = WORKER_FILE, size = POOL_SIZE }: PoolOptions = {}) {
    this.#file = file;
    this.#size = Math.max(size, 1);
  }

  /** The deadline counts from now, so it covers the wait for a free worker. */
  run<Kind extends JobKind>(
    kind: Kind,
    words: WordList,
    input: JobInput<Kind>,
    deadlineMs: number,
  ): Promise<Result<JobOutput<Kind>, JobFailure>> {
    if (this.#closed) return Promise.resolve(refuse({ code: 'closed' }));
    const usage = usageOf(words.language);
    return new Promise((resolve) => {
      const deadline = setTimeout(() => this.#timeOut(job), deadlineMs);
      const finish: Job['finish'] = (outcome) => {
        clearTimeout(deadline);
        resolve(outcome as Result<JobOutput<Kind>, JobFailure>);
      };
      const job: Job = { kind, input, words, usage, finish };
      this.#queue.add(job);
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const job of this.#queue) job.finish(refuse({ code: 'closed' }));
    this.#queue.clear();
    await Promise.all([...this.#threads].map((thread) => this.#terminate(thread, { code: 'closed' })));
  }

  #dispatch(): void {
    for (const job of this.#queue) {
      const free = [...this.#threads].filter((other) => other.job === null);
      const isLastWorker = this.#size > 1 && this.#threads.size - free.length >= this.#size - 1;
      if (isLastWorker && BACKGROUND_JOBS.includes(job.kind)) continue;
      const thread = free.find(({ wordsHash }) => wordsHash === job.words.hash) ?? free[0] ?? this.#spawn();
      if (!thread) return;
      this.#queue.delete(job);
      const { language, name, graph, hash } = job.words;
      const words = hash === thread.wordsHash ? null : { language, name, graph, usage: job.usage };
      Object.assign(thread, { job, wordsHash: hash });
      thread.worker.postMessage({ kind: job.kind, input: job.input, words } satisfies JobRequest);
    }
  }

  #spawn(): Thread | undefined {
    if (this.#threads.size >= this.#size) return undefined;
    const thread: Thread = { worker: new Worker(this.#file, { execArgv: [] }), wordsHash: null, job: null };
    thread.worker.on('message', (output: unknown) => {
      thread.job?.finish(succeed(output));
      thread.job = null;
      this.#dispatch();
    });
    const onCrash = (why: string): void => void this.#terminate(thread, { code: 'crashed', why });
    thread.worker.on('error', (error) => onCrash(messageOf(error)));
    thread.worker.on('exit', (code) => onCrash(`It exited with ${code}.`));
    this.#threads.add(thread);
    return thread;
  }

  /** A thread that is busy receives no message, so ending it is the only way to stop a job. */
  #timeOut(job: Job): void {
    const thread = [...this.#threads].find((other) => other.job === job);
    if (thread) return void this.#terminate(thread, { code: 'late' });
    this.#queue.delete(job);
    job.finish(refuse({ code: 'late' }));
  }

  async #terminate(thread: Thread, failure: JobFailure): Promise<void> {
    if (!this.#threads.delete(thread)) return;
    thread.job?.finish(refuse(failure));
    this.#dispatch();
    await thread.worker.terminate();
  }
}
