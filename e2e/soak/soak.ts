import { Argument, Command, InvalidArgumentError } from 'commander';
import { randomInt } from 'node:crypto';
import { getReady } from '../../scripts/launch/steps.js';
import { describeFigure, describeMachine, isMet } from '../harness/figures.ts';
import { CannotRun, Failure, type Part, type Run } from './part.ts';

interface Entry {
  /** It has hung if it takes longer. */
  readonly minutes: number;
  readonly load: () => Promise<Part>;
}

// Each is loaded after the build, since some read its files as they load.
const PARTS: Record<string, Entry> = {
  simulation: { minutes: 90, load: async () => (await import('./simulation.ts')).soakSimulation },
  sabotage: { minutes: 20, load: async () => (await import('./sabotage.ts')).soakSabotage },
  fuzz: { minutes: 90, load: async () => (await import('./fuzz.ts')).soakFuzz },
  guests: { minutes: 10, load: async () => (await import('./guests.ts')).soakGuests },
  kills: { minutes: 40, load: async () => (await import('./kills.ts')).soakKills },
  load: { minutes: 30, load: async () => (await import('./load.ts')).soakLoad },
  scale: { minutes: 10, load: async () => (await import('./load.ts')).soakScale },
  games: { minutes: 40, load: async () => (await import('./playwright.ts')).soakGames },
  wifi: { minutes: 25, load: async () => (await import('./playwright.ts')).soakWifi },
  webkit: { minutes: 10, load: async () => (await import('./browsers.ts')).soakIn('webkit') },
  firefox: { minutes: 10, load: async () => (await import('./browsers.ts')).soakIn('firefox') },
  install: { minutes: 30, load: async () => (await import('./install.ts')).soakInstall },
};

function wholeNumber(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('It must be a whole number of up to nine digits.');
  return Number(typed);
}

function fail(name: string, { seed, count }: Pick<Run, 'seed' | 'count'>): void {
  const flags = `--seed ${seed}${count === undefined ? '' : ` --count ${count}`}`;
  console.log(`FAILED. To see it again: npm run soak -- ${name} ${flags}`);
  process.exitCode = 1;
}

async function runPart(name: string, { minutes, load }: Entry, run: Run): Promise<void> {
  console.log(`\n${name}`);
  const giveUp = (): never => {
    console.log(`It did not finish in ${minutes} minutes.`);
    fail(name, run);
    process.exit();
  };
  const deadline = setTimeout(giveUp, minutes * 60_000);
  try {
    const figures = await (await load())(run);
    console.log(figures.map(describeFigure).join('\n'));
    if (!figures.every(isMet)) fail(name, run);
  } catch (error) {
    if (error instanceof CannotRun) return console.log(`SKIPPED: ${error.message}`);
    console.error(error instanceof Failure ? error.cause : error);
    fail(name, error instanceof Failure ? error.again : run);
  } finally {
    clearTimeout(deadline);
  }
}

const program = new Command('npm run soak --')
  .description('The long tests.')
  .addArgument(new Argument('[parts...]', 'the parts to run, or none for all').choices(Object.keys(PARTS)))
  .option('--seed <number>', 'repeats an earlier run', wholeNumber)
  .option('--count <number>', "in place of a part's own number of games, kills, inputs or minutes", wholeNumber)
  .option('--no-build', 'uses the build that is there')
  .parse();
const { seed = randomInt(900_000_000), count, build } = program.opts<Partial<Run> & { build: boolean }>();

// A signal alone would skip the parts' clearing up, and leave their hosts and namespaces behind.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

if (build) getReady();
console.log(`${describeMachine()}, seed ${seed}`);
for (const [name, entry] of Object.entries(PARTS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  await runPart(name, entry, { seed, count, log: (note) => console.error(`  ${note}`) });
}
