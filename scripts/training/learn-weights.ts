// Learns the weights that `expert` plays by, from self-play on the built-in lists, and writes them into the source.
// Usage: tsx scripts/training/learn-weights.ts [LANGUAGE...]
//
// A leave is worth what it adds to the next turn: that turn's score, and the worth of what that turn keeps. So each
// round plays by the table so far and fits a new one, starting from nothing. Then one round fits the openings.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { builtInList } from '../../electron/host/words/lists.ts';
import { seededRandom } from '../../shared/base/random.ts';
import type { Evaluation } from '../../shared/bots/scrabble/evaluation/equity.ts';
import { OPENING_WEIGHTS } from '../../shared/bots/scrabble/evaluation/openings.ts';
import { positionOf } from '../../shared/bots/scrabble/evaluation/position.ts';
import type { Weights } from '../../shared/bots/scrabble/evaluation/weights.ts';
import { twoPlayerSetup } from '../../shared/bots/scrabble/match.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import { addGroup, emptyEquations, solve, type Sample } from './least-squares.ts';
import { leaveLayout, leaveSamples, leaveTable, openingSamples, selfPlay } from './samples.ts';

const SEED = 1;
/** The early rounds need only get the table roughly right. */
const LEAVE_GAMES = [100, 200, 300, 500, 3000];
const OPENING_GAMES = 1200;
/** English is played most, and its strength is what is measured. */
const EFFORT = { english: 1, french: 0.25, spanish: 0.25 } satisfies Partial<Record<Language, number>>;
type TrainedLanguage = keyof typeof EFFORT;
/** Pulls rare weights towards nothing, as this many samples that showed no effect would. */
const RIDGE = 30;

function learn(language: TrainedLanguage): Weights {
  const list = builtInList(language);
  const start = positionOf({ setup: twoPlayerSetup(list), board: [], rack: [], bagSize: 0 }, list);
  const layout = leaveLayout(list.graph.alphabet);
  const random = seededRandom(SEED);
  let weights: Weights = { ...leaveTable(layout, []), openings: [] };

  const fit = (fullGames: number, size: number, samplesAt: (evaluation: Evaluation) => Sample[]): number[] => {
    const games = fullGames * EFFORT[language];
    console.error(`${language}: fitting ${size} weights to ${games} games`);
    const sums = emptyEquations(size);
    for (let game = 0; game < games; game++) {
      for (const evaluation of selfPlay({ ...start, weights }, random)) addGroup(sums, samplesAt(evaluation));
    }
    return solve(sums, RIDGE).map((weight) => Number(weight.toFixed(2)));
  };

  for (const games of LEAVE_GAMES) {
    const fitted = fit(games, layout.size, (evaluation) => leaveSamples(layout, evaluation, random));
    weights = { ...weights, ...leaveTable(layout, fitted) };
  }
  return {
    ...weights,
    openings: fit(OPENING_GAMES, OPENING_WEIGHTS, (evaluation) => openingSamples(evaluation, random)),
  };
}

const named = process.argv.slice(2);
for (const language of Object.keys(EFFORT) as TrainedLanguage[]) {
  if (named.length > 0 && !named.includes(language)) continue;
  const file = new URL(`../../shared/bots/scrabble/evaluation/weights/${language}.json`, import.meta.url);
  const text = JSON.stringify(learn(language));
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: 'json' }));
}
