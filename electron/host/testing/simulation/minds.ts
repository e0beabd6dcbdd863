import type { Rng } from '../../../../e2e/harness/rng.ts';
import { seededRandom } from '../../../../shared/base/random.ts';
import { refuse, succeed } from '../../../../shared/base/result.ts';
import { BOTS } from '../../../../shared/bots/bots.ts';
import type { Lexicon } from '../../../../shared/words/lexicon.ts';
import { JOBS, type JobInput } from '../../workers/jobs.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import { twoTileWordsOf } from './lenient-list.ts';

/** The real computer players and hints, in this thread. They answer when they are told to, and now and then fail. */
export class InlineWorkers implements Pick<WorkerPool, 'run'> {
  readonly #luck: Rng;
  #answers: (() => void)[] = [];

  constructor(luck: Rng) {
    this.#luck = luck;
  }

  readonly run: WorkerPool['run'] = (kind, list, input) => {
    const known = twoTileWordsOf(list);
    const lexicon: Lexicon = { list: { ...known, has: list.has }, isRude: () => false, vocabulary: () => known };
    const think = () => (kind === 'plan' ? plan(lexicon, input as never) : JOBS[kind](lexicon, input as never));
    return new Promise((resolve) => {
      this.#answers.push(() => resolve(this.#luck.chance(10) ? refuse({ code: 'late' }) : succeed(think() as never)));
    });
  };

  /** Whether there was a job to finish. */
  answer(): boolean {
    const answer = this.#answers.shift();
    answer?.();
    return answer !== undefined;
  }

  forget(): void {
    this.#answers = [];
  }
}

/** With no time to search, since how far a search gets depends on the machine. */
function plan(lexicon: Lexicon, { game, situation, seed }: JobInput<'plan'>) {
  return BOTS[game].plan(situation, { lexicon, random: seededRandom(seed), elapsed: () => Infinity });
}
