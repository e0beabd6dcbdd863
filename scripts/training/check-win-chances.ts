// Plays `expert` against itself, and sets the win chances that a review would give beside the games' results.
// Usage: tsx scripts/training/check-win-chances.ts [GAMES] [SEED]
import { builtInList } from '../../electron/host/words/lists.ts';
import { itemAt, range, sum } from '../../shared/base/lists.ts';
import { draw, seededRandom } from '../../shared/base/random.ts';
import { analyse } from '../../shared/bots/scrabble/analysis.ts';
import { playGame, twoPlayerSetup, type Player } from '../../shared/bots/scrabble/match.ts';
import { chooseCommand } from '../../shared/bots/scrabble/player.ts';
import { turnsToReview } from '../../shared/bots/scrabble/review.ts';
import type { TurnToReview } from '../../shared/scrabble/advice.ts';
import { leadBefore } from '../../shared/scrabble/grades.ts';

const [games = 2000, seed = 1] = process.argv.slice(2).map(Number);
const SIMULATED_TURNS_A_GAME = 5;
const TRIALS = 40;
const MAX_ERROR = 0.05;

interface Forecast {
  readonly bagSize: number;
  readonly winChance: number;
  /** 1, 0 or a half. */
  readonly result: number;
  /** The spread that was really gained, less the one that was expected. */
  readonly surprise: number;
}

const list = builtInList('english');
const setup = twoPlayerSetup(list);
const random = seededRandom(seed);
const deps = { list, vocabulary: list, random, isRude: () => false, timeIsUp: () => false };
const expert: Player = (view, seat) => chooseCommand(view, seat, 'expert', deps);

function forecastOf(turn: TurnToReview, finalScores: readonly number[], trials: number): Forecast[] {
  const leadIn = (scores: readonly number[]): number => itemAt(scores, turn.seat) - itemAt(scores, 1 - turn.seat);
  const lead = leadBefore(turn);
  let asked = 0;
  const { made } = analyse(
    { ...turn, setup, lead, passed: false, count: 1, made: turn.done },
    { list, random, timeUsed: () => (trials === 0 ? 1 : asked++ / trials) },
  );
  if (!made) return [];
  const result = (Math.sign(leadIn(finalScores)) + 1) / 2;
  const surprise = leadIn(finalScores) - lead - made.spread;
  return [{ bagSize: turn.bagSize, winChance: made.winChance, result, surprise }];
}

function meanOf(forecasts: readonly Forecast[], valueOf: (forecast: Forecast) => number): number {
  return sum(forecasts.map(valueOf)) / forecasts.length;
}

function report(title: string, forecasts: readonly Forecast[]): void {
  const tenths = range(10).map((tenth) => {
    const some = forecasts.filter(({ winChance }) => Math.min(9, Math.floor(10 * winChance)) === tenth);
    const [given, won] = [meanOf(some, ({ winChance }) => winChance), meanOf(some, ({ result }) => result)];
    if (Math.abs(given - won) > MAX_ERROR) process.exitCode = 1;
    return { positions: some.length, given: (100 * given).toFixed(1), won: (100 * won).toFixed(1) };
  });
  const byBag = range(8).map((step) => {
    const some = forecasts.filter(({ bagSize }) => Math.ceil(bagSize / 14) === step);
    const variance = meanOf(some, ({ surprise }) => surprise ** 2);
    const surprise = meanOf(some, (forecast) => forecast.surprise);
    return { bagUpTo: 14 * step, positions: some.length, surprise: surprise.toFixed(1), variance: variance.toFixed() };
  });
  console.log(title);
  console.table(tenths);
  console.table(byBag);
}

const first: Forecast[] = [];
const simulated: Forecast[] = [];
for (let game = 0; game < games; game++) {
  const { state, events } = playGame(setup, [expert, expert], list, random);
  const turns = turnsToReview(setup, events);
  first.push(...turns.flatMap((turn) => forecastOf(turn, state.scores, 0)));
  const sample = draw(turns, SIMULATED_TURNS_A_GAME, random);
  simulated.push(...sample.flatMap((turn) => forecastOf(turn, state.scores, TRIALS)));
}
report('The first answer, for every turn', first);
report(`After ${TRIALS} trials, for ${SIMULATED_TURNS_A_GAME} turns of each game`, simulated);
