import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { builtInList } from '../../electron/host/words/lists.ts';
import { importBundled } from '../../scripts/bundle/import-bundled.ts';
import { range, sum } from '../../shared/base/lists.ts';
import {
  enableList,
  knownPositions,
  NO_POSITIONS,
  POSITIONS_FOLDER,
} from '../../shared/bots/scrabble/testing/known-positions.ts';
import type { Figure } from '../harness/figures.ts';
import type * as Lister from './list-all.ts';

/** The baseline is slow, so the ratio is taken on every seventh position. */
const SAMPLE_STEP = 7;
/** The generator is quick, so it is timed over several passes, after one in which it is compiled. */
const PASSES = 20;
/** The two take turns, since a shared machine's speed drifts even in processor time. */
const ROUNDS = 5;

export async function benchMoves(): Promise<Figure[]> {
  const load = processorTime(() => builtInList('english'));
  const graph = [
    { name: 'Moves: size of the English word graph', value: load.value.graph.nodes.byteLength / 1e6, unit: 'MB' },
    { name: 'Moves: load the English word graph', value: load.ms, unit: 'ms' },
  ];
  if (NO_POSITIONS === undefined) return [...graph, ...(await speedFigures())];
  console.error(`The move generator's speed is skipped: ${NO_POSITIONS}.`);
  return graph;
}

async function speedFigures(): Promise<Figure[]> {
  const { listAll } = await importBundled<typeof Lister>('e2e/bench/list-all.ts');
  const list = enableList();
  const positions = knownPositions();
  const sample = positions.filter((_, index) => index % SAMPLE_STEP === 0);
  const generatorMs = (some: Lister.Positions): number =>
    processorTime(() => range(PASSES).forEach(() => listAll(list, some))).ms / PASSES / some.length;

  listAll(list, positions);
  const rounds = range(ROUNDS).map(() => ({ baseline: baselineMs(sample), ours: generatorMs(sample) }));
  const mean = (side: 'baseline' | 'ours'): number => sum(rounds.map((round) => round[side])) / ROUNDS;
  const ratios = rounds.map(({ baseline, ours }) => baseline / ours);
  return [
    { name: `Moves: list all plays, mean of ${positions.length} positions`, value: generatorMs(positions), unit: 'ms' },
    { name: `Moves: list all plays, mean of a sample of ${sample.length}`, value: mean('ours'), unit: 'ms' },
    { name: 'Moves: the baseline, on that sample', value: mean('baseline'), unit: 'ms' },
    { name: 'Moves: speed against the baseline', value: mean('baseline') / mean('ours'), unit: 'times', atLeast: 200 },
    { name: `  in the worst of ${ROUNDS} rounds`, value: Math.min(...ratios), unit: 'times' },
    { name: '  in the best', value: Math.max(...ratios), unit: 'times' },
  ];
}

function baselineMs(positions: Lister.Positions): number {
  const input = positions.map(({ cgp }) => cgp).join('\n');
  const output = execFileSync(process.execPath, [join(POSITIONS_FOLDER, 'baseline.mjs')], { input, encoding: 'utf8' });
  return (
    sum(
      output
        .trim()
        .split('\n')
        .map((line): number => JSON.parse(line).ms),
    ) / positions.length
  );
}

function processorTime<Value>(work: () => Value): { value: Value; ms: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}
