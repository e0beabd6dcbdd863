import type { Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import type { Command } from '../../scrabble/commands.ts';
import type { View } from '../../scrabble/view.ts';
import type { Choice } from './advice.ts';
import { amateurPlays, type Eye } from './amateur.ts';
import { choiceFor, firstProper, type Tools } from './choices.ts';
import { solveEndgame } from './endgame.ts';
import { kitOf } from './kit.ts';
import type { LevelId } from './levels.ts';
import { exchangeOption, optionsOf, passOption, playsBy, prospectOf, type Option, type Prospect } from './options.ts';
import { scoreOf } from './play-list.ts';
import { positionOf, type Known } from './position.ts';
import { simulate } from './simulation.ts';

export type { Tools };

const EYES = {
  beginner: { notices: 2, longestWord: 4, thrift: 0 },
  easy: { notices: 6, longestWord: 5, thrift: 0 },
  casual: { notices: 20, longestWord: 7, thrift: 0.2 },
  keen: { notices: 70, longestWord: 9, thrift: 0.5 },
  strong: { notices: 400, longestWord: 15, thrift: 1 },
} as const satisfies Partial<Record<LevelId, Eye>>;

/** How many of the best-looking options `master` looks into. */
const CANDIDATES = { midgame: 12, endgame: 300 };

/** Exchanges never end a game, so a player who makes this many with nothing played between them stops. */
const MOST_IDLE_EXCHANGES = 3;

/** What a computer player does now, if anything. It may have something to do off its turn. */
export function chooseCommand(view: View, seat: Seat, level: LevelId, tools: Tools): Command | undefined {
  const { turn, rack } = view;
  if (view.challengers.includes(seat) && isPhonyOpen(view, tools)) return { type: 'challenge', turn };
  if (rack === null || !view.toAct.includes(seat)) return undefined;
  if (view.phase === 'going-out') return { type: 'accept', turn };
  return commandFor(choose({ ...view, rack }, seat, level, tools), turn);
}

function isPhonyOpen({ turns, openMove }: View, { list }: Tools): boolean {
  const move = openMove === null ? undefined : turns[openMove];
  return move?.type === 'played' && move.score.words.some(({ faces }) => !list.has(faces));
}

function commandFor(choice: Choice, turn: number): Command {
  if (choice.kind === 'play') return { type: 'play', turn, tiles: choice.tiles };
  return choice.kind === 'exchange' ? { type: 'exchange', turn, tiles: choice.tiles } : { type: 'pass', turn };
}

function choose(view: View & Known, seat: Seat, level: LevelId, tools: Tools): Choice {
  const position = positionOf(view, tools.vocabulary);
  const isIdle = idleExchanges(view, seat) >= MOST_IDLE_EXCHANGES;
  const prospect = prospectOf(isIdle ? { ...position, smallestBagForExchange: Infinity } : position);
  if (level === 'master') return choiceFor(prospect, lookAhead(prospect, view, seat, tools));
  return choiceFor(prospect, itemAt(firstProper(1, preferences(prospect, level, tools), prospect, view, tools), 0));
}

function idleExchanges({ turns }: View, seat: Seat): number {
  const lastPlay = turns.findLastIndex((turn) => turn.type === 'played' && turn.verdict?.good !== false);
  return turns.slice(lastPlay + 1).filter((turn) => turn.type === 'exchanged' && turn.seat === seat).length;
}

/** Below `expert`, any play comes before an exchange. */
function* preferences(prospect: Prospect, level: Exclude<LevelId, 'master'>, { random }: Tools): Generator<Option> {
  if (level === 'expert') {
    yield* optionsOf(prospect);
    return;
  }
  yield* level === 'greedy'
    ? playsBy(prospect, (play) => scoreOf(prospect.plays, play))
    : amateurPlays(prospect, EYES[level], random);
  yield exchangeOption(prospect) ?? passOption(prospect);
}

/** It looks ahead only in a game of two, where what an opponent loses is its own gain. */
function lookAhead(prospect: Prospect, view: View & Known, seat: Seat, tools: Tools): Option {
  const best = (count: number): Option[] => firstProper(count, optionsOf(prospect), prospect, view, tools);
  const [opponent, ...others] = [...view.scores.keys()].filter(
    (other) => other !== seat && !view.resigned.includes(other),
  );
  if (opponent === undefined || others.length > 0) return itemAt(best(1), 0);

  // The opponent may answer with any word.
  const ahead = { ...prospect, position: { ...prospect.position, kit: kitOf(view.setup, tools.list.graph) } };
  if (view.bagSize === 0) return solveEndgame(ahead, best(CANDIDATES.endgame), tools.timeIsUp);
  const lead = itemAt(view.scores, seat) - itemAt(view.scores, opponent);
  return simulate(ahead, best(CANDIDATES.midgame), lead, tools);
}
