import { range } from '../../../../shared/core/lists.ts';
import { inQuickFolder } from '../quick-folder.ts';
import { keepHouse } from './owner.ts';
import { party } from './party.ts';
import type { Phone } from './phone.ts';
import { World, type Tally } from './world.ts';

export const GAMES_AN_EVENING = 12;

/** Each with its chance, in a hundred, of happening in a round. */
const MISHAPS: Record<string, [number, (world: World, phone: Phone) => void]> = {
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
export function simulateEvening(seed: number, tally: Tally = new Map()): Promise<Tally> {
  return inQuickFolder(async (folder) => {
    const world = new World(folder, seed, tally);
    await playEvening(world).finally(() => world.home.close());
    return tally;
  });
}

async function playEvening(world: World): Promise<void> {
  const { luck } = world;
  const parties = luck.oneOf([1, 1, 2]);
  let scripts = range(parties).map(() => party(world, GAMES_AN_EVENING / parties));

  const owner = world.newPhone('Owner');

  const befall = (): void => {
    for (const [mishap, [odds, happen]] of Object.entries(MISHAPS)) {
      if (!luck.chance(odds)) continue;
      world.note(`mishap: ${mishap}`);
      happen(world, luck.oneOf(world.phones));
    }
  };
  while (scripts.length > 0) {
    scripts = scripts.filter((script) => !script.next().done);
    keepHouse(world, owner);
    await world.playRound(befall);
  }
  world.note('rounds', world.round);
}
