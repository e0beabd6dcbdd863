import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { builtInList } from '../../electron/host/words/lists.ts';
import { cellsOf, rackOf } from '../../shared/bots/scrabble/plays/cells.ts';
import { findPlays } from '../../shared/bots/scrabble/plays/generator.ts';
import { kitOf } from '../../shared/bots/scrabble/plays/kit.ts';
import { duelSetup } from '../../shared/bots/scrabble/match.ts';
import { figuresOf, playList } from '../../shared/bots/scrabble/plays/play-list.ts';
import {
  enableList,
  knownPositions,
  NO_POSITIONS,
  POSITIONS_FOLDER,
} from '../../shared/bots/scrabble/testing/known-positions.ts';
import { range, sum } from '../../shared/core/lists.ts';
import type { WordList } from '../../shared/words/word-list.ts';
import type { Figure } from './figure.ts';

type Positions = ReturnType<typeof knownPositions>;

/** The baseline is slow, so the ratio is taken on every seventh position. */
const SAMPLE_STEP = 7;
/** The generator is quick, so it is timed over several passes, after one in which it is compiled. */
const PASSES = 10;

/** All times are processor time, which other work on the machine hardly changes. */
export async function benchMoves(): Promise<Figure[]> {
  const load = processorTime(() => builtInList('english'));
  const graph = [
    { name: 'Moves: size of the English word graph', value: load.value.graph.nodes.byteLength / 1e6, unit: 'MB' },
    { name: 'Moves: load the English word graph', value: load.ms, unit: 'ms' },
  ];
  if (NO_POSITIONS === undefined) return [...graph, ...speedFigures()];
  console.error(`The move generator's speed is skipped: ${NO_POSITIONS}.`);
  return graph;
}

function speedFigures(): Figure[] {
  const list = enableList();
  const positions = knownPositions();
  const sample = positions.filter((_, index) => index % SAMPLE_STEP === 0);
  listAll(list, positions);
  const baseline = baselineMs(sample);
  const ours = generatorMs(list, sample);
  return [
    {
      name: `Moves: list all plays, mean of ${positions.length} positions`,
      value: generatorMs(list, positions),
      unit: 'ms',
    },
    { name: `Moves: list all plays, mean of a sample of ${sample.length}`, value: ours, unit: 'ms' },
    { name: 'Moves: the baseline, on that sample', value: baseline, unit: 'ms' },
    { name: 'Moves: speed against the baseline', value: baseline / ours, unit: 'times', atLeast: 200 },
  ];
}

/** Each board is set up afresh from its tiles, and each answer is checked. */
function listAll(list: WordList, positions: Positions): void {
  const { alphabet } = list.graph;
  const kit = kitOf(duelSetup(list), list.graph);
  const plays = playList();
  for (const { cgp, board, rack, figures } of positions) {
    const { count, scoreSum } = figuresOf(findPlays(kit, cellsOf(alphabet, board), rackOf(alphabet, rack), plays));
    if (count !== figures.count || scoreSum !== figures.scoreSum) throw new Error(`Wrong plays for ${cgp}`);
  }
}

function generatorMs(list: WordList, positions: Positions): number {
  const { ms } = processorTime(() => range(PASSES).forEach(() => listAll(list, positions)));
  return ms / PASSES / positions.length;
}

function baselineMs(positions: Positions): number {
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
