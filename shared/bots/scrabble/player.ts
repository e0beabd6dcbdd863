import { itemAt, range } from '../../base/lists.ts';
import { draw, type Random } from '../../base/random.ts';
import type { Seat } from '../../core/game.ts';
import type { Choice } from '../../scrabble/advice.ts';
import type { LevelId } from '../../scrabble/levels.ts';
import type { Command, View } from '../../scrabble/schemas.ts';
import { choiceFor, firstAllowed, type PlayerDeps } from './choices.ts';
import {
  bestCandidate,
  candidatesByEquity,
  evaluate,
  evaluationBuffers,
  exchangeOrPass,
  playsRankedBy,
  type Candidate,
  type Evaluation,
} from './evaluation/equity.ts';
import { rankByDefence } from './evaluation/openings.ts';
import { positionOf, type KnownPosition, type Position } from './evaluation/position.ts';
import { generatorConfig } from './movegen/cells.ts';
import { leaveMaskOf, lengthOf, scoreOf } from './movegen/play-list.ts';
import { endgameSolver } from './search/endgame.ts';
import { simulateForBest } from './search/simulation.ts';

/** People miss most of the plays that are there, and the long ones first. They make the best of those they see. */
interface Handicap {
  /** How many plays it sees in a turn. */
  readonly playsSeen: number;
  /** It sees a longer word only when nothing else will go. */
  readonly longestWord: number;
  /** The weight that it gives to leave values, from 0 to 1. */
  readonly leaveWeight: number;
}

const HANDICAPS = {
  beginner: { playsSeen: 2, longestWord: 4, leaveWeight: 0 },
  easy: { playsSeen: 8, longestWord: 5, leaveWeight: 0 },
  casual: { playsSeen: 20, longestWord: 7, leaveWeight: 0.2 },
  keen: { playsSeen: 70, longestWord: 9, leaveWeight: 0.5 },
  strong: { playsSeen: 400, longestWord: 15, leaveWeight: 1 },
} as const satisfies Partial<Record<LevelId, Handicap>>;

/** How many of the top candidates are ranked by defence, simulated, or searched in an endgame. */
const CANDIDATES = { ranked: 16, simulated: 10, searched: 300 };

/** Defence is seldom worth more points than this: to look no further costs a thousandth of a point a turn. */
const DEFENCE_MARGIN = 6;

/** Exchanges never end a game, so a player who makes this many with nothing played between them stops. */
const MAX_IDLE_EXCHANGES = 3;

/** More than any play is worth, so that one which was seen comes before all that were not. */
const SEEN_BONUS = 10_000;

const buffers = evaluationBuffers();

/** What a computer player does now, if anything. It may have something to do off its turn. */
export function chooseCommand(view: View, seat: Seat, level: LevelId, deps: PlayerDeps): Command | undefined {
  const { turn, rack } = view;
  if (view.challengers.includes(seat) && isPhonyOpen(view, deps)) return { type: 'challenge', turn };
  if (rack === null || !view.toAct.includes(seat)) return undefined;
  if (view.phase === 'going-out') return { type: 'accept', turn };
  return commandFor(choose({ ...view, rack }, seat, level, deps), turn);
}

function isPhonyOpen({ turns, openMove }: View, { list }: PlayerDeps): boolean {
  const move = openMove === null ? undefined : turns[openMove];
  return move?.type === 'played' && move.score.words.some(({ faces }) => !list.has(faces));
}

function commandFor(choice: Choice, turn: number): Command {
  if (choice.kind === 'play') return { type: 'play', turn, tiles: choice.tiles };
  return choice.kind === 'exchange' ? { type: 'exchange', turn, tiles: choice.tiles } : { type: 'pass', turn };
}

function choose(view: View & KnownPosition, seat: Seat, level: LevelId, deps: PlayerDeps): Choice {
  const isIdle = idleExchanges(view, seat) >= MAX_IDLE_EXCHANGES;
  const position = { ...positionOf(view, deps.vocabulary), ...(isIdle && { smallestBagForExchange: Infinity }) };
  if (level !== 'expert' && level !== 'master') {
    const evaluation = evaluate(position, buffers);
    return choiceFor(evaluation, itemAt(firstAllowed(1, playsFirst(evaluation, level, deps), evaluation, deps), 0));
  }

  // Looking ahead takes a game of two, where what the opponent loses is one's own gain.
  const opponents = [...view.scores.keys()].filter((other) => other !== seat && !view.resigned.includes(other));
  const looksAhead = level === 'master' && opponents.length === 1;
  const searches = looksAhead && view.bagSize === 0;
  const count = searches ? CANDIDATES.searched : CANDIDATES.ranked;
  const { evaluation, shortlist } = shortlistIn(position, count, looksAhead ? Infinity : DEFENCE_MARGIN, deps);
  // An opponent may answer with any word.
  const ahead = { ...evaluation, position: { ...position, config: generatorConfig(view.setup, deps.list.graph) } };
  if (searches) return choiceFor(evaluation, endgameSolver(ahead)(shortlist, deps.timeIsUp).candidate);

  const ranked = opponents.length > 0 ? rankByDefence(ahead, shortlist) : shortlist;
  if (!looksAhead) return choiceFor(evaluation, itemAt(ranked, 0));
  const lead = itemAt(view.scores, seat) - itemAt(view.scores, itemAt(opponents, 0));
  return choiceFor(evaluation, simulateForBest(ahead, ranked.slice(0, CANDIDATES.simulated), { ...deps, lead }));
}

/** The best candidates that the table allows, within `margin` points of the first. */
function shortlistIn(
  position: Position,
  count: number,
  margin: number,
  deps: PlayerDeps,
): { evaluation: Evaluation; shortlist: Candidate[] } {
  const nearBest = evaluate(position, buffers, margin);
  // If the best play is not allowed, the margin counts from a worse one, which may have been left out.
  const isEnough = margin === Infinity || firstAllowed(1, [bestCandidate(nearBest)], nearBest, deps).length > 0;
  const evaluation = isEnough ? nearBest : evaluate(position, buffers);
  return { evaluation, shortlist: firstAllowed(count, candidatesByEquity(evaluation), evaluation, deps, margin) };
}

function idleExchanges({ turns }: View, seat: Seat): number {
  const lastPlay = turns.findLastIndex((turn) => turn.type === 'played' && turn.verdict?.good !== false);
  return turns.slice(lastPlay + 1).filter((turn) => turn.type === 'exchanged' && turn.seat === seat).length;
}

/** Below `expert`, any play comes before an exchange. */
function* playsFirst(
  evaluation: Evaluation,
  level: keyof typeof HANDICAPS | 'greedy',
  { random }: PlayerDeps,
): Generator<Candidate> {
  yield* level === 'greedy'
    ? playsRankedBy(evaluation, (play) => scoreOf(evaluation.plays, play))
    : handicappedPlays(evaluation, HANDICAPS[level], random);
  yield exchangeOrPass(evaluation);
}

function handicappedPlays(evaluation: Evaluation, handicap: Handicap, random: Random): Generator<Candidate> {
  const { plays, leaveValues, position } = evaluation;
  const lengths = range(plays.count).map((play) => lengthOf(plays, play, position.cells));
  const shortest = lengths.reduce((least, length) => Math.min(least, length), Infinity);
  const inReach = lengths.flatMap((length, play) => (length <= Math.max(handicap.longestWord, shortest) ? play : []));
  const seen = new Set(draw(inReach, handicap.playsSeen, random));
  return playsRankedBy(
    evaluation,
    (play) =>
      (seen.has(play) ? SEEN_BONUS : 0) +
      scoreOf(plays, play) +
      handicap.leaveWeight * (leaveValues[leaveMaskOf(plays, play)] ?? 0),
  );
}
