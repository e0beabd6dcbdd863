import { seededRandom } from '../../../shared/base/random.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { BotDeps, Situation } from '../../../shared/bots/common/bot.ts';
import { dailyPuzzles } from '../../../shared/bots/puzzles/daily.ts';
import { decksOf } from '../../../shared/bots/practice/decks.ts';
import { analyse, type PositionToAnalyse } from '../../../shared/bots/scrabble/analysis.ts';
import { solveHand, type SolverOptions } from '../../../shared/bots/solver/solver.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { importGcg } from '../../../shared/formats/gcg/import.ts';
import type { Kind, Review } from '../../../shared/games.ts';
import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { Lexicon, WordUsage } from '../../../shared/words/lexicon.ts';
import type { WordListName } from '../../../shared/words/word-list-name.ts';
import type { WordList } from '../../../shared/words/word-list.ts';

interface TurnToRefine extends Pick<QuestionAbout<'review-turn'>, 'tried'> {
  readonly game: Kind;
  readonly setup: unknown;
  readonly turn: Review[number];
  readonly seed: number;
}

/** The work that is too slow for the host's own thread. Each takes a table's words and plain data, and gives plain data. */
export const JOBS = {
  'lay-out-hand': ({ list }: Lexicon, { faces, ...options }: SolverOptions & { faces: readonly Face[] }) =>
    solveHand(list, faces, options) ?? null,
  plan: (lexicon: Lexicon, input: { game: Kind; situation: Situation; seed: number }) =>
    BOTS[input.game].plan(input.situation, botDepsOf(lexicon, input.seed)),
  hint: (lexicon: Lexicon, input: { game: Kind; view: unknown; seat: Seat }) =>
    BOTS[input.game].findHint(input.view, input.seat, botDepsOf(lexicon)),
  review: (lexicon: Lexicon, input: { game: Kind; setup: unknown; events: readonly { type: string }[] }): Review =>
    BOTS[input.game].review?.(input.setup, input.events, botDepsOf(lexicon)) ?? [],
  'review-turn': (lexicon: Lexicon, { game, setup, turn, tried, seed }: TurnToRefine) =>
    BOTS[game].refineTurn?.(setup, turn, tried, botDepsOf(lexicon, seed)),
  decks: (lexicon: Lexicon, _: null) => decksOf(lexicon),
  analyse: (lexicon: Lexicon, input: { position: PositionToAnalyse; ms: number; seed: number }) => {
    const { random, elapsed } = botDepsOf(lexicon, input.seed);
    return analyse(input.position, { list: lexicon.list, random, timeUsed: () => elapsed() / input.ms });
  },
  puzzles: (lexicon: Lexicon, { date }: { date: string }) => dailyPuzzles(date, lexicon),
  /** `null` if the bytes are not text. */
  'import-record': async (_: Lexicon, input: { bytes: Uint8Array; words: WordListName }) => {
    const { decodeText } = await import('../system/text.ts');
    const text = decodeText(input.bytes);
    return text === undefined ? null : importGcg(text, input.words);
  },
} as const;

export type JobKind = keyof typeof JOBS;
export type JobInput<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[1];
export type JobOutput<Kind extends JobKind> = Settled<ReturnType<(typeof JOBS)[Kind]>>;

/** `Awaited` would do, but the compiler cannot follow it through an async function that is generic in the kind. */
type Settled<Output> = Output extends Promise<infer Value> ? Value : Output;

/** What a worker is sent. It answers with the job's output alone. */
export interface JobRequest {
  readonly kind: JobKind;
  readonly input: unknown;
  /** A word list is large, so it is sent only when it is not the one that the worker had last. */
  readonly words: (Pick<WordList, 'language' | 'name' | 'graph'> & { readonly usage: WordUsage }) | null;
}

function botDepsOf(lexicon: Lexicon, seed = 0): BotDeps {
  const start = performance.now();
  return { lexicon, random: seededRandom(seed), elapsed: () => performance.now() - start };
}
