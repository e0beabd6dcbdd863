import { inMemoryFolder } from '../../../../e2e/harness/test-house.ts';
import { range } from '../../../../shared/base/lists.ts';
import { actAsOwner } from './owner.ts';
import { playGames } from './party.ts';
import type { SimulatedClient } from './phone.ts';
import { Simulator, type Tally } from './world.ts';

export const GAMES_PER_RUN = 12;

/** Each with its chance, in a hundred, of happening in a round. */
const FAILURES: Record<string, [number, (world: Simulator, phone: SimulatedClient) => void]> = {
  'a link drops': [2, (_, phone) => phone.cut(false)],
  'a link goes silent': [2, (_, phone) => phone.cut(true)],
  'a link stalls going up': [3, ({ round, luck }, phone) => (phone.stalledUntil.up = round + luck.below(8))],
  'a link stalls coming down': [3, ({ round, luck }, phone) => (phone.stalledUntil.down = round + luck.below(8))],
  'a command is repeated': [5, ({ luck }, phone) => phone.repeat(luck.below)],
  'the host is killed': [0.3, (world) => world.restart()],
  'the host sleeps': [0.3, (world) => world.tick(600_000)],
  'the disk fills': [0.5, (world) => world.fillDisk(1 + world.luck.below(6))],
};

/** One house, and a dozen games at one or two tables. The seed decides everything. Throws `Broken` for a promise. */
export function simulate(seed: number, tally: Tally = new Map()): Promise<Tally> {
  return inMemoryFolder(async (folder) => {
    const world = new Simulator(folder, seed, tally);
    await playRun(world).finally(() => world.home.close());
    return tally;
  });
}

async function playRun(world: Simulator): Promise<void> {
  const { luck } = world;
  const parties = luck.oneOf([1, 1, 2]);
  let scripts = range(parties).map(() => playGames(world, GAMES_PER_RUN / parties));

  const owner = world.newClient('Owner');

  const befall = (): void => {
    for (const [mishap, [odds, happen]] of Object.entries(FAILURES)) {
      if (!luck.chance(odds)) continue;
      world.note(`mishap: ${mishap}`);
      happen(world, luck.oneOf(world.clients));
    }
  };
  while (scripts.length > 0) {
    scripts = scripts.filter((script) => !script.next().done);
    actAsOwner(world, owner);
    await world.playRound(befall);
  }
  world.note('rounds', world.round);
}
