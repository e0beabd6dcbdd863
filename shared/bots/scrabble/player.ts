import { itemAt, range } from '../../base/lists.ts';
import { draw, type Random } from '../../base/random.ts';
import type { Seat } from '../../core/game.ts';
import type { Choice } from '../../scrabble/advice.ts';
import type { LevelId } from '../../scrabble/levels.ts';
import type { Command, View } from '../../scrabble/schemas.ts';
import { choiceFor, firstAllowed, type PlayerDeps } from './choices.ts';
import {
  bestExchange,
  candidatesByEquity,
  cellsAfter,
  evaluate,
  passCandidate,
  playsRankedBy,
  type Candidate,
  type Evaluation,
} from './evaluation/equity.ts';
import { openingsValue } from './evaluation/openings.ts';
import { positionOf, type KnownPosition } from './evaluation/position.ts';
import { generatorConfig } from './movegen/cells.ts';
import { leaveMaskOf, lengthOf, scoreOf } from './movegen/play-list.ts';
import { solveEndgame } from './search/endgame.ts';
import { simulate } from './search/simulation.ts';

const HANDICAPS = {
  beginner: { notices: 2, longestWord: 4, thrift: 0 },
  easy: { notices: 8, longestWord: 5, thrift: 0 },
  casual: { notices: 20, longestWord: 7, thrift: 0.2 },
  keen: { notices: 70, longestWord: 9, thrift: 0.5 },
  strong: { notices: 400, longestWord: 15, thrift: 1 },
} as const satisfies Partial<Record<LevelId, Handicap>>;

/** How many of the best-looking options are weighed for what they open, simulated, or searched in an endgame. */
const CANDIDATES = { weighed: 16, simulated: 10, searched: 300 };

/** Exchanges never end a game, so a player who makes this many with nothing played between them stops. */
const MAX_IDLE_EXCHANGES = 3;

/** What a computer player does now, if anything. It may have something to do off its turn. */
export function chooseCommand(view: View, seat: Seat, level: LevelId, tools: PlayerDeps): Command | undefined {
  const { turn, rack } = view;
  if (view.challengers.includes(seat) && isPhonyOpen(view, tools)) return { type: 'challenge', turn };
  if (rack === null || !view.toAct.includes(seat)) return undefined;
  if (view.phase === 'going-out') return { type: 'accept', turn };
  return commandFor(choose({ ...view, rack }, seat, level, tools), turn);
}

function isPhonyOpen({ turns, openMove }: View, { list }: PlayerDeps): boolean {
  const move = openMove === null ? undefined : turns[openMove];
  return move?.type === 'played' && move.score.words.some(({ faces }) => !list.has(faces));
}

function commandFor(choice: Choice, turn: number): Command {
  if (choice.kind === 'play') return { type: 'play', turn, tiles: choice.tiles };
  return choice.kind === 'exchange' ? { type: 'exchange', turn, tiles: choice.tiles } : { type: 'pass', turn };
}

function choose(view: View & KnownPosition, seat: Seat, level: LevelId, tools: PlayerDeps): Choice {
  const position = positionOf(view, tools.vocabulary);
  const isIdle = idleExchanges(view, seat) >= MAX_IDLE_EXCHANGES;
  const prospect = evaluate(isIdle ? { ...position, smallestBagForExchange: Infinity } : position);
  const first = (count: number, options: Iterable<Candidate>): Candidate[] =>
    firstAllowed(count, options, prospect, view, tools);
  if (level !== 'expert' && level !== 'master') {
    return choiceFor(prospect, itemAt(first(1, playsFirst(prospect, level, tools)), 0));
  }

  // Looking ahead takes a game of two, where what the opponent loses is one's own gain.
  const opponents = [...view.scores.keys()].filter((other) => other !== seat && !view.resigned.includes(other));
  const looksAhead = level === 'master' && opponents.length === 1;
  // An opponent may answer with any word.
  const ahead = {
    ...prospect,
    position: { ...prospect.position, config: generatorConfig(view.setup, tools.list.graph) },
  };
  if (looksAhead && view.bagSize === 0) {
    return choiceFor(
      prospect,
      solveEndgame(ahead, first(CANDIDATES.searched, candidatesByEquity(prospect)), tools.timeIsUp),
    );
  }

  const shortlist = first(CANDIDATES.weighed, candidatesByEquity(prospect));
  const ranked = opponents.length > 0 ? rankByDefence(ahead, shortlist) : shortlist;
  if (!looksAhead) return choiceFor(prospect, itemAt(ranked, 0));
  const lead = itemAt(view.scores, seat) - itemAt(view.scores, itemAt(opponents, 0));
  return choiceFor(prospect, simulate(ahead, ranked.slice(0, CANDIDATES.simulated), lead, tools));
}

function idleExchanges({ turns }: View, seat: Seat): number {
  const lastPlay = turns.findLastIndex((turn) => turn.type === 'played' && turn.verdict?.good !== false);
  return turns.slice(lastPlay + 1).filter((turn) => turn.type === 'exchanged' && turn.seat === seat).length;
}

/** Below `expert`, any play comes before an exchange. */
function* playsFirst(
  prospect: Evaluation,
  level: keyof typeof HANDICAPS | 'greedy',
  { random }: PlayerDeps,
): Generator<Candidate> {
  yield* level === 'greedy'
    ? playsRankedBy(prospect, (play) => scoreOf(prospect.plays, play))
    : handicappedPlays(prospect, HANDICAPS[level], random);
  yield bestExchange(prospect) ?? passCandidate(prospect);
}

// People miss most of the plays that are there, and the long ones first. They make the best of those they see.

export interface Handicap {
  /** How many plays it sees in a turn. */
  readonly notices: number;
  /** It sees a longer word only when nothing else will go. */
  readonly longestWord: number;
  /** How much it minds what it keeps, from 0 to 1. */
  readonly thrift: number;
}

/** More than any play is worth, so that one which was seen comes before all that were not. */
const SEEN_BONUS = 10_000;

export function handicappedPlays(prospect: Evaluation, eye: Handicap, random: Random): Generator<Candidate> {
  const { plays, worth, position } = prospect;
  const lengths = range(plays.count).map((play) => lengthOf(plays, play, position.cells));
  const shortest = lengths.reduce((least, length) => Math.min(least, length), Infinity);
  const inReach = lengths.flatMap((length, play) => (length <= Math.max(eye.longestWord, shortest) ? play : []));
  const seen = new Set(draw(inReach, eye.notices, random));
  return playsRankedBy(
    prospect,
    (play) =>
      (seen.has(play) ? SEEN_BONUS : 0) + scoreOf(plays, play) + eye.thrift * (worth[leaveMaskOf(plays, play)] ?? 0),
  );
}

/** Some of what a play opens is still there for its own player a turn later. */
const OPPONENTS_SHARE = 0.85;

/** The options again, best first, each valued less what it opens for the next player. */
export function rankByDefence(prospect: Evaluation, options: readonly Candidate[]): Candidate[] {
  const { config: kit, weights, unseen, bagSize } = prospect.position;
  if (bagSize === 0) return [...options];
  return options
    .map((option) => {
      const opened = openingsValue(weights.openings, kit, cellsAfter(prospect, option), unseen);
      return { ...option, equity: option.equity - OPPONENTS_SHARE * opened };
    })
    .sort((a, b) => b.equity - a.equity);
}
