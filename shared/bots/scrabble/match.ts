import { itemAt, sum } from '../../base/lists.ts';
import { seededRandom, SEEDS, type Random } from '../../base/random.ts';
import type { Actor, Seat } from '../../core/game.ts';
import { applyAll } from '../../scrabble/apply.ts';
import { STANDARD_LAYOUT } from '../../scrabble/board.ts';
import { decide } from '../../scrabble/decide.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/model.ts';
import type { Command, View } from '../../scrabble/schemas.ts';
import { PRESETS } from '../../scrabble/setup.ts';
import { initial, toAct, type State } from '../../scrabble/state.ts';
import { view } from '../../scrabble/view.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import type { WordList } from '../../words/word-list.ts';

export type Player = (view: View, seat: Seat) => Command | undefined;

/** Two seats under the classic rules. The first starts. */
export function twoPlayerSetup({ language, name, hash }: WordListName): Setup {
  const { rules, everySeat } = PRESETS.classic;
  const words = { language, name, hash };
  return {
    layout: STANDARD_LAYOUT,
    tileSet: TILE_SETS[language],
    words,
    rules,
    seats: [everySeat, everySeat],
    starter: 0,
  };
}

/** A whole game through the engine. Each player sees only its own view. `random` draws the tiles. */
export function playGame(
  setup: Setup,
  players: readonly Player[],
  list: WordList,
  random: Random,
): { state: State; events: Event[] } {
  const events: Event[] = [];
  let state = initial(setup);
  const send = (actor: Actor, command: Command | undefined): void => {
    if (!command) throw new Error('A computer player has nothing to do on its turn');
    const decision = decide(state, actor, command, { now: 0, random, isWord: list.has });
    if (!decision.ok) throw new Error(`A computer player's ${command.type} is refused: ${decision.refusal.code}`);
    events.push(...decision.value);
    state = applyAll(state, decision.value);
  };

  send({ kind: 'host' }, { type: 'start' });
  while (state.phase !== 'ended') {
    const seat = itemAt(toAct(state), 0);
    send({ kind: 'seat', seat }, itemAt(players, seat)(view(state, seat), seat));
  }
  return { state, events };
}

/** The two players' final scores, game after game. In the second of each pair they change seats, and so first racks. */
export function* matchGames(
  players: readonly Player[],
  list: WordList,
  random: Random,
): Generator<readonly number[], never> {
  const setup = twoPlayerSetup(list);
  for (;;) {
    const seed = random(SEEDS);
    yield playGame(setup, players, list, seededRandom(seed)).state.scores;
    yield playGame(setup, players.toReversed(), list, seededRandom(seed)).state.scores.toReversed();
  }
}

/** A mean, and its 95% interval once there are two pairs of games. */
export interface Estimate {
  readonly mean: number;
  readonly interval: readonly [number, number] | null;
}

export interface MatchResult {
  readonly games: number;
  /** A game that ends level on points is half a win each. */
  readonly wins: readonly [number, number];
  readonly meanScores: readonly [number, number];
  /** The first player's share of the wins, from 0 to 1, and its lead in points. */
  readonly share: Estimate;
  readonly spread: Estimate;
}

/** From each game's final scores, in the order played. */
export function matchResult(scores: readonly (readonly number[])[]): MatchResult {
  const games = scores.length;
  const meanOf = (seat: Seat): number => sum(scores.map((game) => itemAt(game, seat))) / games;
  const spreads = scores.map((game) => itemAt(game, 0) - itemAt(game, 1));
  const points = spreads.map((spread) => (Math.sign(spread) + 1) / 2);
  return {
    games,
    wins: [sum(points), games - sum(points)],
    meanScores: [meanOf(0), meanOf(1)],
    share: estimate(points, 0, 1),
    spread: estimate(spreads, -Infinity, Infinity),
  };
}

/** The two games of a pair begin with the same tiles, so it is pairs that are independent, not games. */
function estimate(values: readonly number[], least: number, most: number): Estimate {
  const mean = sum(values) / values.length;
  const errors = values.map((value) => value - mean);
  const byPair = errors.flatMap((error, game) => (game % 2 === 0 ? error + (errors[game + 1] ?? 0) : []));
  if (byPair.length < 2) return { mean, interval: null };
  const squares = (sum(byPair.map((error) => error ** 2)) * byPair.length) / (byPair.length - 1);
  const margin = (1.96 * Math.sqrt(squares)) / values.length;
  return { mean, interval: [Math.max(least, mean - margin), Math.min(most, mean + margin)] };
}
