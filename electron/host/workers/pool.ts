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
const WORKERS = Math.min(Math.max(availableParallelism() - 1, 2), 3);

export type JobFailure = { readonly code: 'late' | 'closed' } | { readonly code: 'crashed'; readonly why: string };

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

interface Bench {
  readonly worker: Worker;
  wordsHash: string | null;
  job: Job | null;
}

/** A few long-lived threads, each started when a job first needs it. One that crashes or runs late is replaced. */
export class WorkerPool {
  readonly #file: string;
  readonly #size: number;
  readonly #benches = new Set<Bench>();
  readonly #waiting = new Set<Job>();
  #closed = false;

  constructor({ file = WORKER_FILE, size = WORKERS }: PoolOptions = {}) {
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
      const deadline = setTimeout(() => this.#giveUp(job), deadlineMs);
      const finish: Job['finish'] = (outcome) => {
        clearTimeout(deadline);
        resolve(outcome as Result<JobOutput<Kind>, JobFailure>);
      };
      const job: Job = { kind, input, words, usage, finish };
      this.#waiting.add(job);
      this.#handOut();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const job of this.#waiting) job.finish(refuse({ code: 'closed' }));
    this.#waiting.clear();
    await Promise.all([...this.#benches].map((bench) => this.#dismiss(bench, { code: 'closed' })));
  }

  #handOut(): void {
    for (const job of this.#waiting) {
      const free = [...this.#benches].filter((other) => other.job === null);
      const bench = free.find(({ wordsHash }) => wordsHash === job.words.hash) ?? free[0] ?? this.#hire();
      if (!bench) return;
      this.#waiting.delete(job);
      const { language, name, graph, hash } = job.words;
      const words = hash === bench.wordsHash ? null : { language, name, graph, usage: job.usage };
      Object.assign(bench, { job, wordsHash: hash });
      bench.worker.postMessage({ kind: job.kind, input: job.input, words } satisfies JobRequest);
    }
  }

  #hire(): Bench | undefined {
    if (this.#benches.size >= this.#size) return undefined;
    const bench: Bench = { worker: new Worker(this.#file, { execArgv: [] }), wordsHash: null, job: null };
    bench.worker.on('message', (output: unknown) => {
      bench.job?.finish(succeed(output));
      bench.job = null;
      this.#handOut();
    });
    bench.worker.on('error', (error) => void this.#dismiss(bench, { code: 'crashed', why: messageOf(error) }));
    bench.worker.on('exit', (code) => void this.#dismiss(bench, { code: 'crashed', why: `It exited with ${code}.` }));
    this.#benches.add(bench);
    return bench;
  }

  /** A thread that is busy hears no message, so ending it is the only way to stop a job. */
  #giveUp(job: Job): void {
    const bench = [...this.#benches].find((other) => other.job === job);
    if (bench) return void this.#dismiss(bench, { code: 'late' });
    this.#waiting.delete(job);
    job.finish(refuse({ code: 'late' }));
  }

  async #dismiss(bench: Bench, failure: JobFailure): Promise<void> {
    if (!this.#benches.delete(bench)) return;
    bench.job?.finish(refuse(failure));
    this.#handOut();
    await bench.worker.terminate();
  }
}
