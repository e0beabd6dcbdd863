import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { range, sum } from '../../shared/base/lists.ts';
import {
  knownEndgames,
  knownPositions,
  NO_POSITIONS,
  POSITIONS_FOLDER,
} from '../../shared/bots/scrabble/testing/known-positions.ts';
import { BUILT_CLI, jsonLines } from '../harness/cli.ts';
import type { Figure } from '../harness/figures.ts';

/** The baseline is slow, so the ratios are taken on every seventh position. */
const SAMPLE_STEP = 7;
/** Each command runs twice. The short run's time is taken from the long one's, which leaves out starting and compiling. */
const PASSES = { short: 10, long: 150 };
const GAMES = { short: 40, long: 400 };
/** The programs take turns, since a shared machine's speed drifts even in processor time. */
const ROUNDS = 5;

const ON_ENABLE = ['--words', join(POSITIONS_FOLDER, 'enable1.txt'), '--json'];
const REPORT_TIME = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

export async function benchMoves(): Promise<Figure[]> {
  if (NO_POSITIONS !== undefined) return skipped();
  const sample = knownPositions().filter((_, index) => index % SAMPLE_STEP === 0);
  const lines = sample.map(({ cgp }) => `${cgp}\n`).join('');

  const baselineMs = (): number =>
    sum(run([join(POSITIONS_FOLDER, 'baseline.mjs')], lines).json.map(({ ms }) => ms)) / sample.length;
  const listingMs = (passes: number): number => {
    const { json, ms } = run([BUILT_CLI, 'moves', '--summary', ...ON_ENABLE], lines.repeat(passes));
    const expected = range(passes).flatMap(() => sample.map(({ figures }) => figures));
    if (JSON.stringify(json) !== JSON.stringify(expected)) throw new Error('`moves` gave a wrong answer');
    return ms / sample.length;
  };
  const matchMs = (games: number): number =>
    run([BUILT_CLI, 'match', 'expert', 'expert', '--seed', '1', '--games', String(games), ...ON_ENABLE]).ms;
  const each = (msFor: (count: number) => number, { short, long }: typeof PASSES): number =>
    (msFor(long) - msFor(short)) / (long - short);

  const rounds = range(ROUNDS).map(() => ({
    listing: each(listingMs, PASSES),
    baseline: baselineMs(),
    game: each(matchMs, GAMES),
  }));
  const mean = (part: keyof (typeof rounds)[number]): number => sum(rounds.map((round) => round[part])) / ROUNDS;
  const ratios = rounds.map(({ baseline, listing }) => baseline / listing);
  return [
    { name: `Moves: the baseline, mean of ${sample.length} positions`, value: mean('baseline'), unit: 'ms' },
    { name: 'Moves: list all plays', value: mean('listing'), unit: 'ms' },
    { name: '  against the baseline', value: mean('baseline') / mean('listing'), unit: 'times', atLeast: 200 },
    { name: `  in the worst of ${ROUNDS} rounds`, value: Math.min(...ratios), unit: 'times' },
    { name: '  in the best', value: Math.max(...ratios), unit: 'times' },
    { name: 'Moves: a game of expert against itself', value: mean('game'), unit: 'ms' },
    { name: '  in baseline positions', value: mean('game') / mean('baseline'), unit: 'positions', atMost: 0.16 },
  ];
}

export async function benchEndgames(): Promise<Figure[]> {
  if (NO_POSITIONS !== undefined) return skipped();
  const endgames = knownEndgames();
  const { json } = run([BUILT_CLI, 'analyse', ...ON_ENABLE], endgames.map(({ cgp }) => cgp).join('\n'));
  const answers = json.map(({ exact, choices }, index) => ({
    exact,
    agrees: choices[0].spread === endgames[index]!.spread,
  }));
  const percent = (test: (answer: (typeof answers)[number]) => boolean): number =>
    (100 * answers.filter(test).length) / endgames.length;
  return [
    { name: `Endgames: agree, of ${endgames.length}`, value: percent(({ agrees }) => agrees), unit: '%', atLeast: 95 },
    { name: '  proved', value: percent(({ exact }) => exact), unit: '%' },
    { name: '  proved and differ', value: percent(({ exact, agrees }) => exact && !agrees), unit: '%', atMost: 0 },
  ];
}

function skipped(): Figure[] {
  console.error(`Skipped: ${NO_POSITIONS}.`);
  return [];
}

/** `ms` is processor time, of all threads. */
function run(args: readonly string[], input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_TIME, ...args], options);
  if (status !== 0) throw new Error(stderr);
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return { json: jsonLines(stdout), ms: (user + system) / 1000 };
}
