import { setImmediate } from 'node:timers/promises';
import { importBundled, type Edit } from '../../scripts/bundle/import-bundled.ts';
import { GAMES } from '../../shared/games.ts';
import { COMMON_CASES, missedOf, RARE_CASES } from '../simulation/coverage.ts';
import type * as Simulation from '../simulation/simulation.ts';
import { Failure, type Part } from './part.ts';

const GAMES_WANTED = 20_000;
const TELL_EVERY = 100;

export function loadSimulation(edit?: Edit): Promise<typeof Simulation> {
  return importBundled('e2e/simulation/simulation.ts', edit);
}

export const soakSimulation: Part = async ({ seed, count = GAMES_WANTED, log }) => {
  const { simulate, GAMES_PER_RUN } = await loadSimulation();
  const tally = new Map<string, number>();
  const began = process.cpuUsage();

  for (let run = 0; run * GAMES_PER_RUN < count; run++) {
    await simulate(seed + run, tally).catch((error: unknown) => {
      throw new Failure({ seed: seed + run, count: GAMES_PER_RUN }, error);
    });
    if (run % TELL_EVERY === TELL_EVERY - 1) log(`${tally.get('games')} games`);
    await setImmediate();
  }

  const { user, system } = process.cpuUsage(began);
  const missed = count < GAMES_WANTED ? [] : missedOf([...COMMON_CASES, ...RARE_CASES], tally);
  if (missed.length > 0) throw new Error(`No game reached: ${missed.join('; ')}`);
  const times = (name: string, reached: string) => ({ name, value: tally.get(reached) ?? 0, unit: '' });
  const failures = [...tally.keys()].filter((reached) => reached.startsWith('failure: ')).sort();
  return [
    { ...times('Games played to their end, with every invariant held', 'games'), atLeast: count },
    ...Object.keys(GAMES).map((kind) => times(`  ${kind}`, `${kind}: games`)),
    times('Commands', 'commands'),
    ...failures.map((reached) => times(reached.replace('failure:', 'Times that'), reached)),
    { name: 'Processor time', value: (user + system) / 60e6, unit: 'minutes' },
  ];
};
