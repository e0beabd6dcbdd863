import type { Scene, Wording } from '../tables/scene.ts';
import type { JobInput, JobKind, JobOutput } from '../workers/jobs.ts';
import type { WorkerPool } from '../workers/pool.ts';

/** Each allows for a wait behind the searches of a few other tables. */
const DEADLINES_MS = { plan: 15_000, hint: 15_000, review: 30_000, 'import-record': 30_000 } as const satisfies Partial<
  Record<JobKind, number>
>;

/** Gives nothing if the worker crashed or was late. It never rejects. */
export type Thinker = <Kind extends keyof typeof DEADLINES_MS>(
  kind: Kind,
  wording: Wording,
  input: JobInput<Kind>,
) => Promise<JobOutput<Kind> | undefined>;

export function thinkerOf(workers: Pick<WorkerPool, 'run'>, scene: Pick<Scene, 'library' | 'onFault'>): Thinker {
  return async (kind, wording, input) => {
    try {
      const answer = await workers.run(kind, scene.library.wordList(wording), input, DEADLINES_MS[kind]);
      if (answer.ok) return answer.value;
      if (answer.refusal.code === 'crashed') scene.onFault(new Error(`A worker crashed. ${answer.refusal.why}`));
    } catch (error) {
      scene.onFault(error);
    }
    return undefined;
  };
}
