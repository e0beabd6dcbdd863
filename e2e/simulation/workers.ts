import { JOBS, type JobInput } from '../../electron/host/workers/jobs.ts';
import type { WorkerPool } from '../../electron/host/workers/pool.ts';
import { range } from '../../shared/base/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { refuse, succeed } from '../../shared/base/result.ts';
import { BOTS } from '../../shared/bots/bots.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import type { Lexicon } from '../../shared/words/lexicon.ts';
import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
import { buildWordGraph, intersectGraphs } from '../../shared/words/word-graph-builder.ts';
import { ENDS_WORD, type WordGraph } from '../../shared/words/word-graph.ts';
import { wordListFromGraph, type WordList } from '../../shared/words/word-list.ts';
import type { Rng } from '../harness/rng.ts';
import { puzzlesIn } from './practice.ts';

/** The real computer players and hints, in this thread. They answer when they are told to, and now and then fail. */
export class InlineWorkers implements Pick<WorkerPool, 'run'> {
  readonly #rng: Rng;
  #answers: (() => void)[] = [];

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  readonly run: WorkerPool['run'] = (kind, list, input) => {
    const known = twoTileWordsOf(list);
    const lexicon: Lexicon = { list: { ...known, has: list.has }, isRude: () => false, vocabulary: () => known };
    const think = () => {
      if (kind === 'puzzles') return puzzlesIn(list.language)?.puzzles;
      return kind === 'plan' ? plan(lexicon, input as never) : JOBS[kind](lexicon, input as never);
    };
    return new Promise((resolve) => {
      this.#answers.push(() => resolve(this.#rng.chance(10) ? refuse({ code: 'late' }) : succeed(think() as never)));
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

const STATES = 7;

/** Six strings in seven are words, so that tiles laid at random make a game. Its graph is a ring of seven nodes. */
export function lenientList(language: Language): WordList {
  const alphabet = alphabetOf(TILE_SETS[language]);
  const nodeOf = (state: number): number => 1 + (state % STATES) * (alphabet.length + 1);
  const nodes = range(STATES).flatMap((state) => [
    (state === 0 ? 0 : ENDS_WORD) | (2 ** alphabet.length - 1),
    ...alphabet.map((_, letter) => nodeOf(3 * state + letter)),
  ]);
  const graph = { alphabet, nodes: Uint32Array.from([0, ...nodes]), root: nodeOf(0), wordCount: 1_000_000 };
  return wordListFromGraph(language, 'Lenient', graph);
}

const pairs = new Map<Language, WordGraph>();

/** As much of a list as a computer player can search in no time. */
function twoTileWordsOf({ language, name, graph }: WordList): WordList {
  if (!pairs.has(language)) {
    const all = graph.alphabet.flatMap((first) => graph.alphabet.map((second) => [first, second]));
    pairs.set(language, buildWordGraph(graph.alphabet, all));
  }
  return wordListFromGraph(language, name, intersectGraphs(pairs.get(language)!, graph));
}
