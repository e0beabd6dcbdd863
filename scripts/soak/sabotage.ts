import { setImmediate } from 'node:timers/promises';
import type { Figure } from '../../e2e/harness/figures.ts';
import { INVARIANTS, type InvariantError } from '../../e2e/simulation/invariants.ts';
import type { Part } from './part.ts';
import { SABOTAGES, type Sabotage } from './sabotages.ts';
import { loadSimulation } from './simulation.ts';

const MOST_GAMES = 1200;

/** Simulates the broken product until the right check objects, and gives the games that it took. */
export async function gamesToCatch(sabotage: Sabotage, seed: number, most = MOST_GAMES): Promise<number> {
  const { simulateEvening, GAMES_AN_EVENING } = await loadSimulation(sabotage);
  const tally = new Map<string, number>();
  const otherwise = new Set<string>();
  for (let evening = 0; evening * GAMES_AN_EVENING < most; evening++) {
    try {
      await simulateEvening(seed + evening, tally);
    } catch (error) {
      const { invariant: promise, message } = error as InvariantError;
      if (promise === sabotage.breaks) return (tally.get('games') ?? 0) + 1;
      otherwise.add(message.slice(0, 200));
    }
    await setImmediate();
  }
  const others = [...otherwise].slice(0, 3).join('\n');
  throw new Error(`"${sabotage.bug}" got past "${INVARIANTS[sabotage.breaks]}" for ${most} games.\n${others}`);
}

export const soakSabotage: Part = async ({ seed, count }) => {
  const figures: Figure[] = [];
  for (const sabotage of SABOTAGES) {
    figures.push({ name: sabotage.bug, value: await gamesToCatch(sabotage, seed, count), unit: 'games' });
  }
  return [...figures, { name: 'Faults made on purpose, each found by its own check', value: figures.length, unit: '' }];
};
